import type { UseMutationResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { PlayedMatch } from '../../../core/api/play.ts';
import { EMPTY_RECORD } from '../../../core/match/match.ts';
import { type MatchRecord, scoreOf } from '../../../core/match/record.ts';
import { SIDES } from '../../../core/match/sides.ts';
import { seedFrom } from '../../../core/random.ts';
import { startersOf } from '../../../core/stats/box-score.ts';
import { shotsOf } from '../../../core/stats/credits.ts';
import { goBack, replaceRoute } from '../../app/navigation.ts';
import { useShortcut } from '../../app/shortcuts.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { messageOf } from '../../ui/toast.ts';
import { UnlockCelebration } from '../locker-room/UnlockCelebration.tsx';
import { occasionOf } from './occasion.ts';
import { GoalList, StarList } from './Summary.tsx';
import { useCalm } from './use-calm.ts';
import { playedBy } from './wording.ts';
import './result.css';

/** The score is seen for this long before any key can close it, or a new kit is celebrated over it. */
const READING_MS = 1500;

interface ResultProps extends PlayedMatch {
  saving: UseMutationResult<number, Error, MatchRecord>;
}

/** It has no Back button: an unsaved result must not be left by a slip of the hand. */
export function Result({ sheet, record, saving }: ResultProps): ReactNode {
  const isRead = useCalm(READING_MS);
  const score = scoreOf(record);
  const shots = Object.groupBy(shotsOf(startersOf(sheet), record.plays), ({ side }) => side);
  const [home, away] = SIDES.map((side) => (
    <div key={side} className="result-team">
      <TeamBadge team={sheet[side].team} size={4.6} />
      <h2 className="truncated">{nameOf(sheet[side].team)}</h2>
      <p className="muted truncated">{playedBy(sheet[side])}</p>
    </div>
  ));
  return (
    <main className="result">
      <header>
        <p className="caption truncated">{occasionOf(sheet)}</p>
        <h1>{verdictOf({ sheet, record })}</h1>
      </header>
      <div className="result-teams">
        {home}
        <div>
          <p className="result-score headline">
            {score.home} : {score.away}
          </p>
          <p className="muted">
            {t('play.match.result.shots')} {shots.home?.length ?? 0} : {shots.away?.length ?? 0}
          </p>
        </div>
        {away}
      </div>
      <div className="result-panels">
        <GoalList sheet={sheet} record={record} />
        <StarList sheet={sheet} record={record} />
      </div>
      {saving.isPending && <p role="status">{t('play.match.result.saving')}</p>}
      {saving.isError && <Unsaved cause={messageOf(saving.error)} onRetry={() => saving.mutate(record)} />}
      {saving.isSuccess && <Saved sheet={sheet} matchId={saving.data} isRead={isRead} />}
    </main>
  );
}

function verdictOf({ sheet, record }: PlayedMatch): string {
  const { home, away } = scoreOf(record);
  if (home === away) return t('play.match.result.draw');
  const team = nameOf(sheet[home > away ? 'home' : 'away'].team);
  return t(record.overtime ? 'play.match.result.winsInOvertime' : 'play.match.result.wins', { team });
}

function Saved({
  sheet,
  matchId,
  isRead,
}: Pick<PlayedMatch, 'sheet'> & { matchId: number; isRead: boolean }): ReactNode {
  useShortcut(['Escape'], goBack, { enabled: isRead });
  const rematch = (): void =>
    replaceRoute({
      screen: 'match',
      sheet: { ...sheet, seed: seedFrom(sheet.seed, matchId) },
      resumeFrom: EMPTY_RECORD,
    });
  return (
    <div className="row result-buttons">
      <p className="row result-saved" role="status">
        <Icon name="check" />
        {t('play.match.result.saved')}
      </p>
      <Button icon="chart" disabled={!isRead} onClick={() => replaceRoute({ screen: 'matchPage', matchId })}>
        {t('play.match.result.matchPage')}
      </Button>
      {sheet.fixture === null && (
        <Button icon="redo" disabled={!isRead} onClick={rematch}>
          {t('play.match.result.rematch')}
        </Button>
      )}
      <Button key={String(isRead)} look="primary" size="large" autoFocus disabled={!isRead} onClick={goBack}>
        {t('play.match.result.next')}
      </Button>
      {isRead && <UnlockCelebration />}
    </div>
  );
}

function Unsaved({ cause, onRetry }: { cause: string; onRetry(): void }): ReactNode {
  const [isLeaving, setLeaving] = useState(false);
  return (
    <div className="row result-buttons">
      <p className="problem" role="alert">
        {t('play.match.result.notSaved', { cause })}
      </p>
      <Button look="quiet" onClick={() => setLeaving(true)}>
        {t('play.match.result.leaveUnsaved')}
      </Button>
      <Button look="primary" size="large" autoFocus onClick={onRetry}>
        {t('play.match.result.saveAgain')}
      </Button>
      {isLeaving && (
        <FormDialog
          danger
          title={t('play.match.result.leaveUnsaved')}
          submitLabel={t('play.match.pause.leave')}
          onSubmit={goBack}
          onClose={() => setLeaving(false)}
        >
          <p>{t('play.match.result.leaveUnsavedText')}</p>
        </FormDialog>
      )}
    </div>
  );
}
