import type { ReactNode } from 'react';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { attempt } from '../../../ui/toast.ts';
import { roundOf } from '../phases.ts';
import { askingFirst } from '../results/OutdatedQuestion.tsx';
import { GameRow } from './GameRow.tsx';

export function SetAside({ view }: { view: TournamentView }): ReactNode {
  if (view.setAside.length === 0) return null;
  const putBack = (matchId: number): unknown =>
    attempt(() => askingFirst((agreed) => api.putGameBack({ tournamentId: view.id, matchId, agreed })));
  return (
    <Panel title={t('desk.setAside.title')}>
      <p className="muted">{t('desk.setAside.hint')}</p>
      <ul className="desk-set-aside">
        {view.setAside.map((game) => (
          <GameRow key={game.result.matchId} game={game}>
            <small className="muted">{roundOf(game, view)}</small>
            <Button size="small" disabled={!game.fits} onClick={() => putBack(Number(game.result.matchId))}>
              {t('desk.setAside.putBack')}
            </Button>
          </GameRow>
        ))}
      </ul>
    </Panel>
  );
}
