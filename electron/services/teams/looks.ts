import type { Look, Wearer } from '../../../core/teams/look.ts';
import { change, transact } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { storeLook } from '../../../db/looks.ts';
import { playerById, standingOf } from '../../../db/players.ts';

export function setLook(db: Db, wearer: Wearer, look: Look, photo: Uint8Array | null): void {
  const name = 'person' in wearer ? wearer.person : playerById(db, wearer.playerId).name;
  const store = (): void => storeLook(db, wearer, look, photo);
  // A career's rows are outside undo.
  if ('playerId' in wearer && standingOf(db, wearer.playerId).isInCareer) transact(db, store);
  else change(db, { key: 'looks.change', values: { name } }, store);
}
