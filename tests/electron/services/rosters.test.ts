import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BEST_RATING, EQUAL_RATINGS, WEAKEST_RATING } from '../../../core/match/setup.ts';
import { idsOf, membersOf, withPlayerAt } from '../../../core/teams/squad.ts';
import { NATIONS, POSITIONS } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { translator } from '../../../core/text/translate.ts';
import { revert, undoState } from '../../../db/changes.ts';
import { rosterOf } from '../../../db/players.ts';
import { findTeam, listTeams, teamById } from '../../../db/teams.ts';
import { enterResult } from '../../../electron/services/desk/results.ts';
import { createTournament, tournamentView } from '../../../electron/services/desk/tournaments.ts';
import { skaterTable } from '../../../electron/services/history/leaders.ts';
import { addPlayer, editPlayer, retirePlayer, transferPlayer } from '../../../electron/services/teams/rosters.ts';
import { setSquad, squadOf } from '../../../electron/services/teams/squads.ts';
import { addTeam, deleteTeam, editTeam, ensureTeam } from '../../../electron/services/teams/teams.ts';
import { contentsOf, freshDb } from '../../support/store.ts';

const [CAN, RUS] = [1, 2];
const newcomer = (name, position = 'F', number = null) => ({ name, number, position, ratings: EQUAL_RATINGS });
const nineOf = (db, teamId) => membersOf(squadOf(db, teamId)).map(({ name }) => name);

describe('the starting teams', () => {
  test('are six nations of 25, rated within the game’s range, each with a nine in its own positions', () => {
    const db = freshDb();
    expect(listTeams(db).map(({ code }) => code)).toEqual(NATIONS);
    for (const { id } of listTeams(db)) {
      const ratings = rosterOf(db, id).flatMap((player) => Object.values(player.ratings));
      expect(ratings).toHaveLength(25 * 4);
      expect(ratings.filter((rating) => rating < WEAKEST_RATING || rating > BEST_RATING)).toEqual([]);
      const lines = membersOf(squadOf(db, id)).map(({ position }) => ('GD'.includes(position) ? position : 'F'));
      expect(lines.join('')).toBe('GDDFFFGDF');
    }
    expect(squadOf(db, RUS).lineUp.LW.name).toBe('Alexander Ovechkin');
  });

  test('answer to their code and to their name in either language', () => {
    const db = freshDb();
    for (const name of ['cze', 'Czechia', 'ЧЕХИЯ', 'Czech Republic']) expect(findTeam(db, name)?.code).toBe('CZE');
  });
});

describe('a team for a person', () => {
  test('plays with stand-ins, named in the reader’s language, until players join', () => {
    const db = freshDb();
    const { team } = ensureTeam(db, 'Анна');
    expect(ensureTeam(db, 'анна')).toEqual({ team, created: false });
    expect(playerName(translator('ru'), squadOf(db, team.id).lineUp.C.name)).toBe('Дублёр 4');
    setSquad(db, team.id, idsOf(squadOf(db, team.id)));
    addPlayer(db, team.id, newcomer('Al', 'RW'));
    addPlayer(db, team.id, newcomer('Bo', 'G'));
    expect(nineOf(db, team.id).slice(0, 6)).toEqual([
      'Bo',
      'Stand-in 2',
      'Stand-in 3',
      'Stand-in 4',
      'Stand-in 5',
      'Al',
    ]);
  });

  test('looks like none of the fifteen made before it', () => {
    const db = freshDb();
    const teams = Array.from({ length: 16 }, (_, index) => ensureTeam(db, `Player ${index}`).team);
    expect(new Set(teams.map(({ kit }) => kit.base)).size).toBe(16);
  });
});

test('a code or name means one team only', () => {
  const db = freshDb();
  const { kit } = teamById(db, CAN);
  expect(() => addTeam(db, { code: 'can', name: 'Canucks', crest: 1, kit })).toThrow('already means the team Canada');
  expect(() => editTeam(db, { ...teamById(db, CAN), name: 'Россия' })).toThrow('already means the team Russia');
  expect(addTeam(db, { code: ' ger', name: 'Germany', crest: 1, kit }).code).toBe('GER');
});

test('team-mates of one name need different numbers', () => {
  const db = freshDb();
  expect(() => addPlayer(db, CAN, newcomer('sidney crosby', 'D', 87))).toThrow('different numbers');
  const { id } = addPlayer(db, RUS, newcomer('Sidney Crosby', 'D', 87));
  expect(() => transferPlayer(db, id, CAN)).toThrow('different numbers');
});

test('a squad takes only its own players, each once, and one who leaves is replaced from the roster', () => {
  const db = freshDb();
  const squad = squadOf(db, CAN);
  const ids = idsOf(squad);
  expect(() => setSquad(db, CAN, { ...ids, bench: [ids.lineUp.C] })).toThrow('only one place');
  expect(() => setSquad(db, CAN, { ...ids, bench: [rosterOf(db, RUS)[0].id] })).toThrow('on the team’s roster');
  setSquad(db, CAN, idsOf(withPlayerAt(squad, 3, squad.bench[2])));
  retirePlayer(db, ids.lineUp.G, true);
  const nine = nineOf(db, CAN);
  expect([nine[0], nine[3], nine[8]]).toEqual(['Mike Smith', 'Jonathan Toews', 'Sidney Crosby']);
});

test('a goal stays with its team and number when the scorer moves, is renumbered and retires', () => {
  const db = freshDb();
  const { team } = ensureTeam(db, 'Lynx');
  const scorer = addPlayer(db, team.id, newcomer('Al', 'C', 9));
  const tournamentId = createTournament(db, { name: 'Cup', entrants: [{ teamId: team.id }, { teamId: CAN }] });
  enterResult(db, {
    fixtureId: tournamentView(db, tournamentId).fixtures[0].id,
    teams: { home: team.id, away: CAN },
    score: { home: 1, away: 0 },
    decided: 'regulation',
    goals: [{ side: 'home', scorerId: scorer.id, assistIds: [] }],
  });
  const leaders = skaterTable(db, { tournamentId });
  expect(leaders).toMatchObject([{ name: 'Al', number: 9, goals: 1, team: { name: 'Lynx' } }]);
  transferPlayer(db, scorer.id, RUS);
  editPlayer(db, { ...scorer, number: 99, position: 'D' });
  retirePlayer(db, scorer.id, true);
  expect(skaterTable(db, { tournamentId })).toEqual(leaders);
  expect(() => deleteTeam(db, team.id)).toThrow('has played');
});

test('whatever is done to the rosters, every team has nine different players, and undo retraces each step', () => {
  const step = fc.tuple(fc.nat(7), fc.nat(), fc.nat(), fc.constantFrom(...POSITIONS));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20, size: 'max' }), (steps) => {
      const db = freshDb();
      const states = [];
      for (const [index, [kind, one, other, position]] of steps.entries()) {
        const teams = listTeams(db).reverse();
        const team = teams[one % 2];
        const players = rosterOf(db, team.id);
        const player = players[other % players.length];
        const squad = squadOf(db, team.id);
        const before = contentsOf(db);
        const work = [
          () => ensureTeam(db, `Club ${index}`),
          () => editTeam(db, { ...team, name: `Renamed ${index}` }),
          () => !team.nation && deleteTeam(db, team.id),
          () => addPlayer(db, team.id, newcomer(`Player ${index}`, position)),
          () => player && editPlayer(db, { ...player, name: `Edited ${index}`, position }),
          () => player && transferPlayer(db, player.id, teams[1 - (one % 2)].id),
          () => player && retirePlayer(db, player.id, true),
          () => player && setSquad(db, team.id, idsOf(withPlayerAt(squad, one % 9, player))),
        ];
        work[kind]();
        if (db.prepare('SELECT count(*) FROM changes').pluck().get() > states.length) states.push(before);
        for (const { id } of listTeams(db)) expect(new Set(nineOf(db, id)).size).toBe(9);
      }
      for (const state of states.reverse()) {
        revert(db, 'undo');
        expect(contentsOf(db)).toEqual(state);
      }
      expect(undoState(db).undo).toBeNull();
    }),
    { numRuns: 25 },
  );
});
