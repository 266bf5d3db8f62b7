import { type ReactNode, useState } from 'react';
import type { PlayedMatch } from '../../../core/api/play.ts';
import { scoreOf } from '../../../core/match/record.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { api, useApi } from '../../app/api.ts';
import { navigate, replaceRoute } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { clockText } from './board.ts';
import { occasionOf } from './occasion.ts';
import './offer.css';

interface ResumeOfferProps {
  /** Offers only a match of this tournament. */
  tournamentId?: number;
  /** The match that is about to start, and would take its place. */
  insteadOf?: MatchSheet;
}

/** Offers to go on with a match that was cut off. Nothing shows when there is none. */
export function ResumeOffer({ tournamentId, insteadOf }: ResumeOfferProps): ReactNode {
  const { data } = useApi('interruptedMatch', undefined);
  const [isAsking, setAsking] = useState(false);
  if (!data || (tournamentId !== undefined && data.sheet.fixture?.tournamentId !== tournamentId)) return null;
  const { sheet, record, resumable } = data;
  const facts = [
    t('play.match.interrupted.title'),
    occasionOf(sheet),
    t('play.match.interrupted.at', { clock: clockText(record.seconds) }),
  ];
  const resume = (): void => (insteadOf ? replaceRoute : navigate)({ screen: 'match', sheet, resumeFrom: record });
  return (
    <section className="panel offer" aria-label={t('play.match.interrupted.title')}>
      <Icon name="pause" />
      <div>
        <h2 className="truncated">{scoreLine(data)}</h2>
        <p className="muted">{facts.join(' · ')}</p>
        {!resumable && <p>{t('play.match.interrupted.stale')}</p>}
        {resumable && insteadOf && <p>{t('play.match.interrupted.replaced')}</p>}
      </div>
      {resumable && (
        <Button icon="play" onClick={resume}>
          {t('play.match.interrupted.resume')}
        </Button>
      )}
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('play.match.interrupted.discard')}
      </Button>
      {isAsking && (
        <DiscardQuestion
          played={data}
          submitLabel={t('play.match.interrupted.discard')}
          onSubmit={() => api.discardInterruptedMatch()}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

interface DiscardQuestionProps {
  played: PlayedMatch;
  submitLabel: string;
  onSubmit(): unknown;
  onClose(): void;
}

export function DiscardQuestion({ played, ...dialog }: DiscardQuestionProps): ReactNode {
  const clock = clockText(played.record.seconds);
  return (
    <FormDialog danger title={t('play.match.interrupted.discardTitle')} {...dialog}>
      <p>{t('play.match.interrupted.discardText', { match: scoreLine(played), clock })}</p>
    </FormDialog>
  );
}

function scoreLine({ sheet, record }: PlayedMatch): string {
  const { home, away } = scoreOf(record);
  return `${nameOf(sheet.home.team)} ${home} : ${away} ${nameOf(sheet.away.team)}`;
}
