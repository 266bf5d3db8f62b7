import { expect, test } from 'vitest';
import { say, translator } from '../../../core/text/translate.ts';
import { rosterOf } from '../../../db/players.ts';
import { teamById } from '../../../db/teams.ts';
import { causeOf } from '../../../electron/services/data/failure.ts';
import { ratedPeople } from '../../../electron/services/history/win-loss.ts';
import { addPlayer, editPlayer, transferPlayer } from '../../../electron/services/teams/rosters.ts';
import { addTeam, deleteTeam, editTeam, ensureTeam } from '../../../electron/services/teams/teams.ts';
import { found, playMatch } from '../../support/career.ts';
import { deskOf } from '../../support/desk.ts';
import { freshDb } from '../../support/store.ts';

const UNREADABLE = [
  '\u200b',
  '\u3164',
  '\u2800',
  '\u0301',
  'An\tna',
  'An\nna',
  'Anna\u0000',
  '\u202eAnna',
  'Anna\ud83c',
];
const isUnreadable = expect.toSatisfy((error) => say(translator('en'), causeOf(error)).includes('can be seen'));

test.each(UNREADABLE.map((name) => [JSON.stringify(name), name]))('nobody new is called %s', (_shown, name) => {
  const db = freshDb();
  const [team, [player]] = [teamById(db, 1), rosterOf(db, 1)];
  expect(() => ensureTeam(db, name)).toThrow(isUnreadable);
  expect(() => addTeam(db, { ...team, code: null, name })).toThrow(isUnreadable);
  expect(() => editTeam(db, { ...team, name })).toThrow(isUnreadable);
  expect(() => addPlayer(db, 1, { ...player, name })).toThrow(isUnreadable);
  expect(() => editPlayer(db, { ...player, name })).toThrow(isUnreadable);
  expect(() => found(db, { club: { ...team, name } })).toThrow(isUnreadable);
});

test.each(['Jaromír', 'Павел', '李', '🧑‍🚀', 'علی\u200cرضا', '99'])('a team can be called %s', (name) => {
  expect(ensureTeam(freshDb(), name).team.name).toBe(name);
});

test('a name that is stored already stays usable, however unreadable', () => {
  const db = freshDb();
  db.exec("UPDATE teams SET name = 'Can\tada' WHERE id = 1; UPDATE players SET name = '\u200b' WHERE team_id = 1");
  editTeam(db, { ...teamById(db, 1), crest: 7 });
  editPlayer(db, { ...rosterOf(db, 1)[0], number: 0 });
  expect(ensureTeam(db, 'Can\tada').team).toMatchObject({ id: 1, crest: 7 });
});

test('a team that cannot be deleted says whether it has played, or only a player of it', () => {
  const { db, game, type } = deskOf(['CAN', 'RUS']);
  const [scorer] = rosterOf(db, 1).slice(-1);
  const fixture = game('CanadaRussia');
  const side = fixture.home.team.id === 1 ? 'home' : 'away';
  type(fixture, 1, 0, { goals: [{ side, scorerId: scorer.id, assistIds: [] }] });
  const { team } = ensureTeam(db, 'Otters');
  transferPlayer(db, scorer.id, team.id);
  expect(() => deleteTeam(db, 1)).toThrow('is in a tournament or has played');
  expect(() => deleteTeam(db, team.id)).toThrow('games for another team');
});

test("a career's matches count for nobody among the people", () => {
  const db = freshDb();
  playMatch(db, found(db), 2, 0);
  expect(ratedPeople(db)).toEqual([]);
});
