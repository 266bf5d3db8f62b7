import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Refusal } from '../../../core/refusal.ts';
import { MAX_NAME_LENGTH, nameSchema } from '../../../core/teams/team.ts';
import type { Phrase } from '../../../core/text/translate.ts';
import { viewOf } from '../../../core/tournament/view.ts';
import { change } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { blankDatabase, databaseFrom } from '../../../db/in-memory.ts';
import { copyTournament } from '../../../db/tournament-copy.ts';
import { tournamentById, tournamentNames } from '../../../db/tournaments.ts';
import { saveFile } from '../../files/save-file.ts';
import { findTournament } from './tournaments.ts';

/** Unpacked. A tournament of 5,000 played games takes about half. */
const MAX_MEGABYTES = 256;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** The file is a gzipped database of that tournament alone, so the migrations keep old ones opening. */
export async function saveTournament(db: Db, tournamentId: number, file: string): Promise<void> {
  const copy = blankDatabase();
  db.transaction(() => copyTournament(db, tournamentId, copy, tournamentById(db, tournamentId).name))();
  const bytes = gzipSync(copy.serialize());
  copy.close();
  await saveFile(file, bytes);
}

/** Adds it as a new tournament, under another name if its own is taken. Gives what there is to tell. */
export async function openTournament(
  db: Db,
  file: string,
  newName?: string,
): Promise<{ tournamentId: number; told: Phrase }> {
  const { saved, id, name: savedName } = await readTournament(file);
  try {
    const wanted = newName === undefined ? savedName : nameSchema.parse(newName);
    return change(db, { key: 'desk.change.create', values: { name: wanted } }, () => {
      if (newName !== undefined && findTournament(db, wanted))
        throw new Refusal('desk.refusal.nameTaken', { name: wanted });
      let name = wanted;
      for (let number = 2; findTournament(db, name); number++)
        name = `${wanted.slice(0, MAX_NAME_LENGTH - 6)} (${number})`;
      const { tournamentId, known, added } = copyTournament(saved, id, db, name);
      const values = { name, knownTeams: known.teams, knownPlayers: known.players, ...added };
      return { tournamentId, told: { key: 'sharing.file.opened', values } };
    });
  } finally {
    saved.close();
  }
}

async function readTournament(file: string): Promise<{ saved: Db; id: number; name: string }> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch(({ message }: Error) => {
    throw new Refusal('rosters.import.file.unreadable', { path: file, cause: message });
  });
  try {
    const saved = databaseFrom(gunzipSync(bytes, { maxOutputLength: MAX_BYTES }), basename(file));
    const [{ id } = { id: 0 }] = tournamentNames(saved);
    // What cannot be shown must not be stored.
    return { saved, id, name: viewOf(tournamentById(saved, id), []).name };
  } catch (error) {
    if (error instanceof Refusal && error.key === 'app.data.newer') throw error;
    throw new Refusal('sharing.file.notOne', { file: basename(file), limit: MAX_MEGABYTES });
  }
}
