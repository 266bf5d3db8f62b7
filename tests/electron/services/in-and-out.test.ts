import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { queryFor } from '../../../core/export/query.ts';
import { translator } from '../../../core/text/translate.ts';
import { revert } from '../../../db/changes.ts';
import { listMembers } from '../../../db/members.ts';
import { fileContent } from '../../../electron/files/export/content.ts';
import { withdraw } from '../../../electron/services/desk/entrants.ts';
import { openTournament, saveTournament } from '../../../electron/services/desk/tournament-file.ts';
import { tournamentView } from '../../../electron/services/desk/tournaments.ts';
import { storedTable } from '../../../electron/services/export/tables.ts';
import { skaterTable } from '../../../electron/services/history/leaders.ts';
import { goalReplay, matchPage } from '../../../electron/services/history/match-page.ts';
import { deletePlayer } from '../../../electron/services/teams/rosters.ts';
import { deskOf, numbered } from '../../support/desk.ts';
import { eveningOf, groupsAndPlayoff } from '../../support/hall.ts';
import { fillHistory } from '../../support/history.ts';
import { importResults, importRoster, preview } from '../../support/importing.ts';
import { OPEN } from '../../support/plans.ts';
import { realGames } from '../../support/recorded-games.ts';
import { contentsOf, freshDb, scratchFolder } from '../../support/store.ts';

const TABLES = ['standings', 'games', 'places', 'skaters', 'goalies', 'all-stars', 'team-goals', 'matches', 'roster'];
const tableOf = (db, what, tournamentId) => storedTable(db, translator('en'), queryFor(what, { tournamentId }));
const exportsOf = (db, tournamentId) => TABLES.map((what) => tableOf(db, what, tournamentId));

/** Opens it on a computer where the same ids already mean other things. */
async function carried(db, tournamentId) {
  const [file, other] = [join(scratchFolder(), 'cup.shaibu'), freshDb()];
  await importResults(other, 'Home,Away,Score\nOtters,Lynxes,1-0', { tournament: 'Own' });
  const before = contentsOf(other);
  await saveTournament(db, tournamentId, file);
  const { tournamentId: id } = await openTournament(other, file);
  expect(exportsOf(other, id)).toEqual(exportsOf(db, tournamentId));
  return { other, id, file, before };
}

test('a tournament of played games opens elsewhere with the same exports and replays, and undo takes it back', async () => {
  const db = freshDb();
  fillHistory(db, 12, realGames(4, 3), 3);
  withdraw(db, 1, 2, 'forfeited');
  const { other, id, file, before } = await carried(db, 1);
  const [here, there] = [
    [db, 1],
    [other, id],
  ].map(([of, tournamentId]) => {
    const { matchId } = tournamentView(of, tournamentId).fixtures.find(
      ({ result }) => result?.matchId && result.score.home > 0,
    ).result;
    return [goalReplay(of, { matchId, ordinal: 0 }).clip, matchPage(of, matchId).goals.length];
  });
  expect(there).toEqual(here);
  expect((await openTournament(other, file)).told.values).toMatchObject({
    name: expect.stringMatching(/\(2\)$/),
    teams: 0,
    players: 0,
  });
  for (const _ of [1, 2]) revert(other, 'undo');
  expect(contentsOf(other)).toEqual(before);
});

test('an evening brings its people along, and can be played on', async () => {
  const evening = eveningOf(9, { tables: 3, plan: groupsAndPlayoff(2, 2) });
  evening.playTurn();
  const { other, id } = await carried(evening.db, evening.id);
  expect(listMembers(other)).toHaveLength(9);
  expect(tournamentView(other, id).next).toHaveLength(evening.view().next.length);
});

test('another kind of file is refused by name', async () => {
  const file = join(scratchFolder(), 'notes.shaibu');
  writeFileSync(file, 'Home,Away');
  await expect(openTournament(freshDb(), file)).rejects.toThrow('notes.shaibu is not a tournament');
});

test('the games of an open, exported and imported anew, give its phases and places again', async () => {
  const { db, id, playOut } = deskOf(
    numbered(27).map((number) => `P${number}`),
    OPEN,
  );
  playOut();
  const other = freshDb();
  await importResults(other, Buffer.from(await fileContent([tableOf(db, 'games', id)], 'csv')), {
    book: 'table-hockey',
  });
  const medals = (of) =>
    tournamentView(of, 1)
      .places.map(({ entrant, phase }) => [entrant.team.name, phase])
      .slice(0, 2);
  expect(medals(other)).toEqual(medals(db));
  const shape = (of) =>
    tournamentView(of, 1).phases.map(({ name, fixtures, status }) => [name, fixtures.length, status]);
  expect(shape(other)).toEqual(shape(db));
});

test('an entry list makes members and an evening, once', async () => {
  const db = freshDb();
  const list = 'Spelare;Klubb;Ranking\nAda Alm;Riga;12\nBo Bark;;\nAda Alm;Oslo;140\nTotal;;152\n```';
  const options = { kind: 'entrants', tournament: 'Open' };
  await importRoster(db, list, options);
  expect(
    listMembers(db)
      .map(({ team, club, ranking }) => [team.name, club, ranking])
      .sort(),
  ).toEqual([
    ['Ada Alm (Oslo)', 'Oslo', 140],
    ['Ada Alm', 'Riga', 12],
    ['Bo Bark', null, null],
  ]);
  expect(tournamentView(db, 1)).toMatchObject({ venue: 'tables', entrants: { length: 3 } });
  expect((await importRoster(db, list, options)).counts).toMatchObject({ keep: 3, add: 0 });
});

test('goals give an imported game its stars, and a correction of that game warns first', async () => {
  const db = freshDb();
  await importResults(db, 'Home,Away,Score\nCAN,SWE,3-0');
  const goals =
    'Home,Away,Team,Scorer,Assists\nSWE,CAN,CAN,Toews,J. Carter + Shea Weber\nCAN,SWE,,#87,\nCAN,SWE,CAN,Ada Alm,';
  const options = { kind: 'goals', tournament: 'Cup' };
  await importRoster(db, goals, options);
  const stars = skaterTable(db, {});
  expect(stars.map(({ name, goals, assists }) => `${name} ${goals}+${assists}`).sort()).toEqual([
    'Ada Alm 1+0',
    'Jeff Carter 0+1',
    'Jonathan Toews 1+0',
    'Shea Weber 0+1',
    'Sidney Crosby 1+0',
  ]);
  expect(() => deletePlayer(db, stars[0].playerId)).toThrow('has played');
  expect((await importRoster(db, goals, options)).counts).toMatchObject({ keep: 3, add: 0 });
  await expect(importRoster(db, `${goals}\nCAN,SWE,CAN,Toews,`, options)).rejects.toThrow(/Row 5/);
  const { notes } = await preview(db, 'Home,Away,Score\nCAN,SWE,4-0', { kind: 'results' });
  expect(notes.map(({ key }) => key)).toEqual(['rosters.import.note.boxScoreOf']);
});
