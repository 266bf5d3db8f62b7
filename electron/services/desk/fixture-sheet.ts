import type { MatchRecord } from '../../../core/match/record.ts';
import { scoreOf } from '../../../core/match/record.ts';
import { bySide, SIDES } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { checkResult, needsWinner } from '../../../core/tournament/result.ts';
import { rulesOf } from '../../../core/tournament/state.ts';
import { type Fixture, isOpen, type Tournament } from '../../../core/tournament/tournament.ts';
import { careerIdOfTournament } from '../../../db/careers.ts';
import { transact } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { linkMatch } from '../../../db/fixtures.ts';
import { insertPlayedMatch } from '../../../db/matches.ts';
import { squadOf } from '../teams/squads.ts';
import { amendGame, locate } from './results.ts';

export function fixtureSheet(db: Db, fixtureId: number, seed: number): MatchSheet {
  const { tournament, fixture } = locate(db, fixtureId);
  return sheetFor(db, tournament, stillOpen(fixture), seed);
}

export function sheetFor(db: Db, tournament: Tournament, fixture: Fixture, seed: number): MatchSheet {
  const { id, name, venue } = tournament;
  if (venue === 'tables') throw new Refusal('plan.refusal.atTables', { name });
  const rules = rulesOf(tournament, fixture);
  return {
    fixture: { id: fixture.id, tournamentId: id, tournamentName: name, stage: fixture.stage },
    seed,
    minutes: rules.minutes,
    needsWinner: needsWinner(rules, fixture.stage),
    equalFigures: SIDES.every((side) => fixture[side].person !== null),
    ...bySide((side) => {
      const { team, person, level, style } = fixture[side];
      return { team, person, level, style, ...squadOf(db, team.id) };
    }),
  };
}

/** Saves a game from the ice. A career's game stays outside undo. */
export function recordFixture(db: Db, sheet: MatchSheet, record: MatchRecord, now = new Date().toISOString()): number {
  if (!sheet.fixture) throw new Refusal('desk.refusal.gameGone');
  const { id, tournamentId } = sheet.fixture;
  const save = (): number => {
    let matchId = 0;
    // Filling the gap in a series can end it early; the later games are then set aside, so that this one is not lost.
    amendGame(db, id, true, (tournament, fixture) => {
      const { home, away, stage } = stillOpen(fixture);
      if (SIDES.some((side) => ![home.team.id, away.team.id].includes(sheet[side].team.id)))
        throw new Refusal('desk.refusal.gameGone');
      checkResult(rulesOf(tournament, fixture), stage, {
        score: scoreOf(record),
        decided: record.overtime ? 'overtime' : 'regulation',
      });
      matchId = insertPlayedMatch(db, sheet, record, now);
      linkMatch(db, id, matchId);
    });
    return matchId;
  };
  return careerIdOfTournament(db, tournamentId) ? transact(db, save) : save();
}

function stillOpen(fixture: Fixture): Fixture {
  if (!isOpen(fixture)) throw new Refusal('desk.refusal.alreadyDecided');
  return fixture;
}
