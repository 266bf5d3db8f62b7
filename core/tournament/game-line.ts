import { teamLabel } from '../teams/team.ts';
import type { Translate } from '../text/translate.ts';
import { stageName } from './names.ts';
import type { Fixture, Result } from './tournament.ts';

/** A game in one line of plain text: `Semifinal: CAN 3-2 SWE (overtime)`. */
export function gameLine(t: Translate, game: Fixture): string {
  const { home, away, result, annulled } = game;
  const [first, second] = [teamLabel(home.team), teamLabel(away.team)];
  const ending = result ? endingOf(t, result) : t(annulled ? 'desk.game.annulled' : 'desk.game.unplayed');
  const score = result ? `${result.score.home}-${result.score.away}` : '-';
  return `${stageName(t, game)}: ${first} ${score} ${second}${ending ? ` (${ending})` : ''}`;
}

/** How a game ended, in words; nothing for one decided in regulation. */
export function endingOf(t: Translate, { decided, source }: Result, length: 'ending' | 'mark' = 'ending'): string {
  if (source === 'forfeit') return t(`desk.game.${length}.forfeit`);
  return decided === 'regulation' ? '' : t(`desk.game.${length}.${decided}`);
}
