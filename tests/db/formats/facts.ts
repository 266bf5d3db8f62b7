import { decodeClip } from '../../../core/match/clip.ts';
import { undoState } from '../../../db/changes.ts';
import { rosterOf } from '../../../db/players.ts';
import { readSettings } from '../../../db/settings.ts';
import { listTeams } from '../../../db/teams.ts';
import { tournamentNames } from '../../../db/tournaments.ts';
import { careerView } from '../../../electron/services/career/career-view.ts';
import { tournamentView } from '../../../electron/services/desk/tournaments.ts';
import { playerTables } from '../../../electron/services/history/leaders.ts';
import { goalReplay, matchPage } from '../../../electron/services/history/match-page.ts';
import { interruptedMatch } from '../../../electron/services/play/interrupted-match.ts';
import { unlockedKits } from '../../../electron/services/teams/kits.ts';
import { squadOf } from '../../../electron/services/teams/squads.ts';

const rows = (db, query) => db.prepare(query).all();
const scoreText = (score) => `${score.home}-${score.away}`;
const names = (squad) => [...Object.values(squad.lineUp), ...squad.bench].map((player) => player.name).join(', ');

/** What a user would see of a database, read through the services, one line for each thing. */
export function factsOf(db) {
  const { skaters, goalies } = playerTables(db, {});
  const { language, volume, keys } = readSettings(db);
  const interrupted = interruptedMatch(db);
  return {
    teams: listTeams(db).map(
      (team) => `${team.name} ${team.kit.base}: ${rosterOf(db, team.id).length}; ${names(squadOf(db, team.id))}`,
    ),
    tournaments: tournamentNames(db).map(({ id }) => {
      const { name, archived, standings, fixtures, setAside, podium } = tournamentView(db, id);
      return {
        name,
        archived,
        champion: podium?.gold.team.name ?? null,
        standings: standings.map(({ entrant, points }) => `${entrant.team.name} (${entrant.person}) ${points}`),
        games: [...fixtures, ...setAside].map(
          ({ stage, result }) =>
            `${stage} ${result && `${scoreText(result.score)} ${result.decided} ${result.source}`}`,
        ),
      };
    }),
    matches: rows(db, 'SELECT id FROM matches ORDER BY id').map(
      ({ id }) => `${id}: ${matchPage(db, id).goals.length} goals listed`,
    ),
    skaters: skaters
      .map(({ name, games, goals, assists, shots }) => `${name} ${games} ${goals}+${assists} ${shots}`)
      .sort(),
    goalies: goalies.map(({ name, saves, goalsAgainst }) => `${name} ${saves} ${goalsAgainst}`).sort(),
    replays: rows(db, 'SELECT match_id AS matchId, ordinal FROM clips ORDER BY 1, 2').map((goal) => {
      const clip = decodeClip(goalReplay(db, goal).clip);
      return `${clip.seconds.toFixed(2)} s, ends at x = ${clip.frameAt(clip.seconds).puck.x.toFixed(0)}`;
    }),
    careers: rows(db, 'SELECT id FROM careers').map(({ id }) => names(careerView(db, id).squad)),
    kits: unlockedKits(db).map(({ feat }) => feat),
    interrupted: `${interrupted.resumable} ${interrupted.record.plays.length}`,
    settings: { language, volume, keys },
    canUndoAndRedo: Object.values(undoState(db)).map(Boolean),
  };
}
