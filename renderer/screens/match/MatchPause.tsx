import { type ReactNode, useState } from 'react';
import type { Side } from '../../../core/match/sides.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { api } from '../../app/api.ts';
import { goBack } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { peopleIn } from '../../input/devices.ts';
import type { PauseCause } from '../../input/take-controls.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, FormDialog } from '../../ui/Dialog.tsx';
import { attempt } from '../../ui/toast.ts';
import type { LiveMatch } from './live-match.ts';
import { PauseMenu } from './PauseMenu.tsx';
import { Substitutions } from './Substitutions.tsx';

interface MatchPauseProps {
  sheet: MatchSheet;
  match: LiveMatch;
  cause: PauseCause;
  onResume(): void;
  onRestart(): void;
}

export function MatchPause({ sheet, match, cause, onResume, onRestart }: MatchPauseProps): ReactNode {
  const [asked, setAsked] = useState<'restart' | 'leave' | Side | null>(null);
  const close = (): void => setAsked(null);
  const people = peopleIn(sheet);
  return (
    <>
      <PauseMenu seating={sheet} cause={cause} onResume={() => asked === null && onResume()}>
        {people.map((side) => (
          <Button key={side} icon="swap" onClick={() => setAsked(side)}>
            <span className="truncated">
              {people.length === 1
                ? t('play.match.pause.substitutions')
                : t('play.match.pause.substitutionsOf', { team: nameOf(sheet[side].team) })}
            </span>
          </Button>
        ))}
        <Button icon="undo" onClick={() => setAsked('restart')}>
          {t('play.match.pause.restart')}
        </Button>
        <Button icon="back" onClick={() => setAsked('leave')}>
          {t('play.match.pause.leave')}
        </Button>
      </PauseMenu>
      {asked === 'restart' && (
        <FormDialog
          danger
          title={t('play.match.pause.restartTitle')}
          submitLabel={t('play.match.pause.restart')}
          onSubmit={onRestart}
          onClose={close}
        >
          <p>{t('play.match.pause.restartText')}</p>
        </FormDialog>
      )}
      {asked === 'leave' && <Leaving onClose={close} />}
      {(asked === 'home' || asked === 'away') && (
        <Substitutions sheet={sheet} match={match} side={asked} onClose={close} />
      )}
    </>
  );
}

function Leaving({ onClose }: { onClose(): void }): ReactNode {
  const abandon = (): void => {
    void attempt(() => api.discardInterruptedMatch());
    goBack();
  };
  return (
    <Dialog title={t('play.match.pause.leaveTitle')} onClose={onClose}>
      <div className="stack">
        <p>{t('play.match.pause.leaveText')}</p>
        <div className="row dialog-buttons">
          <Button look="quiet" onClick={onClose}>
            {t('app.cancel')}
          </Button>
          <Button look="danger" onClick={abandon}>
            {t('play.match.pause.abandon')}
          </Button>
          <Button look="primary" data-autofocus onClick={goBack}>
            {t('play.match.pause.keep')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
