import { squadToday } from '../../../core/career/career.ts';
import { energyAfter } from '../../../core/career/fatigue.ts';
import { matchMarks, seasonMarks } from '../../../core/career/feats.ts';
import { grownRatings, outingOf } from '../../../core/career/growth.ts';
import { fateOf } from '../../../core/career/league.ts';
import { clubsPlace, isOver, nextMatch, type Season } from '../../../core/career/season.ts';
import type { MatchRecord } from '../../../core/match/record.ts';
import { bySide, SIDES } from '../../../core/match/sides.ts';
import { seedFrom } from '../../../core/random.ts';
import { Refusal } from '../../../core/refusal.ts';
import { boxScore } from '../../../core/stats/box-score.ts';
import type { MatchSheet, SideSheet, Squad } from '../../../core/teams/sheet.ts';
import { membersOf, overall } from '../../../core/teams/squad.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import { careerById, careerIdOfTournament, saveCondition, setPlayedAt } from '../../../db/careers.ts';
import type { Db } from '../../../db/connection.ts';
import { updatePlayer } from '../../../db/players.ts';
import { fixtureSheet } from '../desk/fixture-sheet.ts';
import { creditFeats } from '../teams/kits.ts';
import { leagueSquad, rivalsToday, seasonOf } from './career-view.ts';

export function isCareerSheet(db: Db, sheet: MatchSheet): boolean {
  return careerIdOf(db, sheet) !== undefined;
}

/** The club's next match. It waits for no other game. */
export function careerSheet(db: Db, careerId: number): MatchSheet {
  const season = seasonOf(db, careerId);
  const fixture = nextMatch(season);
  if (!fixture) throw new Refusal('career.error.noMatchLeft');
  return leagueSheet(db, careerId, season, fixture);
}

/** Both nines are as tired as they are. The seed follows from the career's, so a game that a restart cut off comes out the same. */
export function leagueSheet(db: Db, careerId: number, season: Season, { id, home, away }: Fixture): MatchSheet {
  const seed = seedFrom(careerById(db, careerId).seed, season.number, home.team.name, away.team.name);
  const sheet = fixtureSheet(db, id, seed);
  const today = ({ team, person }: SideSheet): Squad =>
    person === null ? rivalsToday(db, team.id) : squadToday(leagueSquad(db, team.id));
  return { ...sheet, ...bySide((side) => ({ ...sheet[side], ...today(sheet[side]) })) };
}

/** What a match on the ice changes besides the results. It runs in the transaction that saves the match. */
export function afterMatch(
  db: Db,
  sheet: MatchSheet,
  record: MatchRecord,
  now: string = new Date().toISOString(),
): void {
  creditFeats(db, matchMarks(sheet, record), now);
  const careerId = careerIdOf(db, sheet);
  if (careerId === undefined) return;
  const season = seasonOf(db, careerId);
  for (const side of SIDES) {
    const lines = boxScore(sheet, record).filter((line) => line.side === side);
    for (const member of membersOf(leagueSquad(db, sheet[side].team.id))) {
      const outing = outingOf(lines, member.id, record.seconds);
      const grown = { ...member, ratings: grownRatings(member, member.potential, outing) };
      updatePlayer(db, grown);
      saveCondition(db, member.id, {
        potential: member.potential,
        energy: energyAfter(member.energy, outing.share),
        growth: member.growth + overall(grown) - overall(member),
      });
    }
    if (sheet[side].person !== null) setPlayedAt(db, careerId, now);
  }
  if (isOver(season)) {
    const { division, row } = clubsPlace(season);
    creditFeats(db, seasonMarks(fateOf(division, row.rank), row.wins), now);
  }
}

function careerIdOf(db: Db, { fixture }: MatchSheet): number | undefined {
  return fixture ? careerIdOfTournament(db, fixture.tournamentId) : undefined;
}
