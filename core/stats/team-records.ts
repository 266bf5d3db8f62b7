import { winnerOf } from '../tournament/result.ts';
import type { MatchRow } from './match-row.ts';
import type { RecordEntry, Records } from './pages.ts';
import { goalsOnIce } from './typed-goals.ts';
import { outingsIn } from './win-loss.ts';

export const ENTRIES_SHOWN = 3;

/** The records that scores alone decide, from counted matches, the oldest first. A forfeit sets none and ends none. */
export function teamRecords(
  counted: readonly MatchRow[],
): Pick<Records, 'biggestWin' | 'mostGoalsInGame' | 'winningStreak'> {
  const matches = counted.filter(({ source }) => source !== 'forfeit');
  return {
    biggestWin: best(
      matches.map((match) => {
        const { score, teams } = match;
        return {
          amount: Math.abs(score.home - score.away),
          match,
          team: teams[winnerOf(score) ?? 'home'],
          player: null,
        };
      }),
    ),
    mostGoalsInGame: best(
      matches.map((match) => {
        const { home, away } = goalsOnIce(match.score, match.decided);
        return { amount: home + away, match, team: null, player: null };
      }),
    ),
    winningStreak: best(streaksIn(matches)),
  };
}

function best(entries: RecordEntry[]): RecordEntry[] {
  let kept: RecordEntry[] = [];
  for (const entry of entries)
    if (entry.amount > (kept[ENTRIES_SHOWN - 1]?.amount ?? 0))
      kept = [...kept, entry].sort((a, b) => b.amount - a.amount).slice(0, ENTRIES_SHOWN);
  return kept;
}

/** In the order of their last wins. */
function streaksIn(matches: readonly MatchRow[]): RecordEntry[] {
  const streaks = new Set<RecordEntry>();
  const running = new Map<number, RecordEntry>();
  for (const { match, side } of outingsIn(matches)) {
    const team = match.teams[side];
    const before = running.get(team.id);
    running.delete(team.id);
    if (winnerOf(match.score) !== side) continue;
    const streak = { amount: (before?.amount ?? 0) + 1, match, team, player: null };
    if (before) streaks.delete(before);
    streaks.add(streak);
    running.set(team.id, streak);
  }
  return [...streaks];
}
