import type { ReactNode } from 'react';
import { type Fixture, hasPerson, isOpen } from '../../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import type { IconName } from '../../../ui/Icon.tsx';
import { playGame, simulate, useIsSimulating } from '../play/actions.ts';
import { typeResult } from '../results/ResultDesk.tsx';
import { pairOf } from './GameRow.tsx';

/** Play, simulate or type an open game; correct a played one. */
export function GameButtons({ view, game }: { view: TournamentView; game: Fixture }): ReactNode {
  const tournamentId = view.id;
  const isBusy = useIsSimulating(tournamentId);
  const button = (icon: IconName, label: string, onClick: () => void, disabled = false): ReactNode => (
    <Button look="quiet" size="small" icon={icon} aria-label={`${label}: ${pairOf(game)}`} {...{ onClick, disabled }} />
  );
  const forPeople = hasPerson(game);
  return (
    <>
      {isOpen(game) && view.venue === 'screen' && (
        <>
          {button(
            forPeople ? 'play' : 'watch',
            t(forPeople ? 'desk.next.play' : 'desk.next.watch'),
            () => playGame(game),
            isBusy,
          )}
          {button('computer', t('desk.next.simulate'), () => simulate(tournamentId, game.id), isBusy)}
        </>
      )}
      {(isOpen(game) || Boolean(game.result?.matchId)) &&
        button('edit', t(game.result ? 'desk.result.correct' : 'desk.next.type'), () => typeResult(game))}
    </>
  );
}
