import { expect, test } from 'vitest';
import { photoSchema } from '../../../core/teams/look.ts';
import { revert, undoState } from '../../../db/changes.ts';
import { allLooks, photoOf } from '../../../db/looks.ts';
import { teamById } from '../../../db/teams.ts';
import { careerView } from '../../../electron/services/career/career-view.ts';
import { editMember, ensureMember, mergeMembers } from '../../../electron/services/hall/members.ts';
import { setLook } from '../../../electron/services/teams/looks.ts';
import { editTeam } from '../../../electron/services/teams/teams.ts';
import { found } from '../../support/career.ts';
import { freshDb } from '../../support/store.ts';

const SHIRT = { kind: 'shirt' } as const;
const jpeg = (mark) => Buffer.of(0xff, 0xd8, 0xff, mark);

test('only the fictional players of a career get invented faces, and not its copies of real ones', () => {
  const db = freshDb();
  expect(allLooks(db).players.size).toBe(0);
  const centre = careerView(db, found(db)).squad.lineUp.C;
  const { players } = allLooks(db);
  expect(players.get(centre.id).look.kind).toBe('face');
  const copies = db.prepare("SELECT id FROM players WHERE name = 'Pavel Datsyuk'").pluck().all();
  expect(copies.map((id) => players.has(id))).toEqual([false, false]);
});

test('a new photograph is undone to the one before, but a career player’s is outside undo', () => {
  const db = freshDb();
  const playerId = careerView(db, found(db)).squad.lineUp.C.id;
  setLook(db, { playerId }, SHIRT, jpeg(1));
  expect([allLooks(db).players.get(playerId), undoState(db).undo]).toEqual([{ look: SHIRT, hasPhoto: true }, null]);
  for (const mark of [2, 3]) setLook(db, { playerId: 1 }, SHIRT, jpeg(mark));
  revert(db, 'undo');
  expect(photoOf(db, { playerId: 1 })).toEqual(jpeg(2));
});

test('a person’s photograph follows a new name, and of two merged the one who stays keeps hers', () => {
  const db = freshDb();
  const [anna, ana] = ['Anna', 'Ana'].map((name) => ensureMember(db, { name }));
  setLook(db, { person: 'ANNA' }, SHIRT, jpeg(1));
  setLook(db, { person: 'Ana' }, SHIRT, jpeg(2));
  editMember(db, anna.id, { name: 'Anna Berg', club: null, ranking: null });
  mergeMembers(db, ana.id, anna.id);
  expect([...allLooks(db).people.keys()]).toEqual(['anna berg']);
  expect(photoOf(db, { person: 'Anna Berg' })).toEqual(jpeg(1));
});

test('a photograph is a small JPEG', () => {
  const large = Buffer.concat([jpeg(1), Buffer.alloc(500_000)]);
  const taken = [jpeg(1), Buffer.from('<svg/>'), large].map((bytes) => photoSchema.safeParse(bytes).success);
  expect(taken).toEqual([true, false, false]);
});

test('a renamed nation can take a crest, which frees its flag for another team', () => {
  const db = freshDb();
  const edit = (id, fields) => editTeam(db, { ...teamById(db, id), ...fields });
  edit(1, { name: 'Otters', nation: undefined });
  expect(teamById(db, 1)).toMatchObject({ nation: 'CAN', namedAfter: null });
  expect(() => edit(2, { nation: 'CAN' })).toThrow('Otters flies that flag');
  edit(1, { nation: null });
  edit(2, { nation: 'CAN' });
  expect([1, 2].map((id) => teamById(db, id))).toMatchObject([{ nation: null }, { nation: 'CAN', namedAfter: 'RUS' }]);
});
