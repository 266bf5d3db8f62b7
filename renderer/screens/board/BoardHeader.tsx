import '../hall/hall.css';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Emblem } from '../../art/Emblem.tsx';
import { QrCode } from '../hall/QrCode.tsx';
import { progressOf } from './progress.ts';
import type { Slide } from './Slides.tsx';

/** A longer name takes two smaller lines. */
const LONG_NAME = 18;

export function BoardHeader({
  view,
  note,
  children,
}: {
  view: TournamentView;
  note?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const url = usePhonesUrl(view);
  return (
    <header className="tv-header">
      <Emblem name={view.name} size={4} />
      <div className="tv-title">
        <h1 className="truncated" data-long={view.name.length > LONG_NAME}>
          {view.name}
        </h1>
        <p className="muted">
          <span>{progressOf(view)}</span>
          {note}
        </p>
      </div>
      {children}
      {url && <QrCode url={url} />}
    </header>
  );
}

/** The code again, large enough for a camera across the room. */
export function usePhonesSlides(view: TournamentView): Slide[] {
  const url = usePhonesUrl(view);
  return url ? [{ title: t('hall.publish.scan'), content: <QrCode url={url} /> }] : [];
}

function usePhonesUrl({ id }: TournamentView): string | null {
  const phones = useApi('publishing', undefined).data?.phones;
  return phones?.tournamentId === id ? phones.url : null;
}
