import { shotsOf } from '../../../core/stats/credits.ts';
import type { LoggedGame, PlayerPage, ScoredGoal } from '../../../core/stats/pages.ts';
import type { Role } from '../../../core/stats/statistics.ts';
import { combinationsOfPlayer } from '../../../db/combinations.ts';
import type { Db } from '../../../db/connection.ts';
import { matchReader } from '../../../db/match-rows.ts';
import { careerOf } from '../../../db/player-totals.ts';
import { playerById, standingOf } from '../../../db/players.ts';
import { goalsBy, lastGamesOnIce, linesBy, scoreSheetOf } from '../../../db/score-sheets.ts';
import { teamById } from '../../../db/teams.ts';

/** More would bury the ice under marks. */
const SHOT_MAP_GAMES = 30;

export function playerPage(db: Db, playerId: number): PlayerPage {
  const player = playerById(db, playerId);
  const { teamId, ...standing } = standingOf(db, playerId);
  const career = careerOf(db, playerId);
  const role = career.totals[0]?.position === 'G' ? 'goalie' : 'skater';
  return {
    player,
    team: teamById(db, teamId),
    ...standing,
    ...career,
    shotMap: shotMapOf(db, playerId, role),
    combinations: combinationsOfPlayer(db, playerId),
  };
}

function shotMapOf(db: Db, playerId: number, role: Role): PlayerPage['shotMap'] {
  const sheets = lastGamesOnIce(db, playerId, role, SHOT_MAP_GAMES).flatMap(
    (matchId) => scoreSheetOf(db, matchId) ?? [],
  );
  const shots = sheets.flatMap((sheet) => shotsOf(sheet.starters, sheet.plays));
  return {
    games: sheets.length,
    shots: shots.filter((shot) => (role === 'goalie' ? shot.goalieId : shot.shooterId) === playerId),
  };
}

export function gameLog(db: Db, playerId: number, role: Role): LoggedGame[] {
  const lines = linesBy(db, playerId, role);
  const matchOf = matchReader(db, lines);
  return lines.map((line) => ({ match: matchOf(line), side: line.side, line }));
}

export function playerGoals(db: Db, playerId: number): ScoredGoal[] {
  const goals = goalsBy(db, playerId);
  const matchOf = matchReader(db, goals);
  return goals.map((goal) => ({ match: matchOf(goal), ...goal }));
}
