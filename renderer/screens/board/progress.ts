import { gamesToCome } from '../../../core/tournament/scope.ts';
import { STAGES } from '../../../core/tournament/stage.ts';
import { isPlayed, type PlayedFixture } from '../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';

export function progressOf(view: TournamentView): string {
  const played = view.fixtures.filter(isPlayed).length;
  return t('sharing.progress', { played, count: played + gamesToCome(view, 'all') });
}

/** The later stage first, then by the order of saving, so that a correction is news too. A withdrawal's forfeits are not. */
export function latestFirst({ fixtures }: TournamentView): PlayedFixture[] {
  return fixtures
    .filter(isPlayed)
    .filter(({ result }) => result.matchId !== null)
    .sort(
      (a, b) =>
        STAGES.indexOf(b.stage) - STAGES.indexOf(a.stage) || Number(b.result.matchId) - Number(a.result.matchId),
    );
}
