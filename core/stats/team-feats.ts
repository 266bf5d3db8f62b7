import { winnerOf } from '../tournament/result.ts';
import type { MatchRow } from './match-row.ts';
import type { Feat, Records } from './pages.ts';
import { goalsOnIce } from './typed-goals.ts';
import { outingsIn } from './win-loss.ts';

export const FEATS_SHOWN = 3;

/** The records that scores alone decide, from counted matches, the oldest first. A forfeit sets none and ends none. */
export function teamFeats(
  counted: readonly MatchRow[],
): Pick<Records, 'biggestWin' | 'mostGoalsInGame' | 'winningStreak'> {
  const matches = counted.filter(({ source }) => source !== 'forfeit');
  return {
    biggestWin: best(
      matches.map((match) => {
        const { score, teams } = match;
        return {
          figure: Math.abs(score.home - score.away),
          match,
          team: teams[winnerOf(score) ?? 'home'],
          player: null,
        };
      }),
    ),
    mostGoalsInGame: best(
      matches.map((match) => {
        const { home, away } = goalsOnIce(match.score, match.decided);
        return { figure: home + away, match, team: null, player: null };
      }),
    ),
    winningStreak: best(streaksIn(matches)),
  };
}

function best(feats: Feat[]): Feat[] {
  return feats
    .filter(({ figure }) => figure > 0)
    .sort((a, b) => b.figure - a.figure)
    .slice(0, FEATS_SHOWN);
}

/** In the order of their last wins. */
function streaksIn(matches: readonly MatchRow[]): Feat[] {
  const streaks = new Set<Feat>();
  const running = new Map<number, Feat>();
  for (const { match, side } of outingsIn(matches)) {
    const team = match.teams[side];
    const before = running.get(team.id);
    running.delete(team.id);
    if (winnerOf(match.score) !== side) continue;
    const streak = { figure: (before?.figure ?? 0) + 1, match, team, player: null };
    if (before) streaks.delete(before);
    streaks.add(streak);
    running.set(team.id, streak);
  }
  return [...streaks];
}
