import { useDisplayAwake } from '../../app/awake.ts';
import { useShortcut } from '../../app/shortcuts.ts';
import { useTournament } from '../tournament/use-tournament.ts';
import './tv.css';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { attempt, messageOf } from '../../ui/toast.ts';
import { useClockKey } from '../hall/clock-key.ts';
import { roundOf } from '../tournament/phases.ts';
import { GameRow } from '../tournament/schedule/GameRow.tsx';
import { BoardHeader, usePhonesSlides } from './BoardHeader.tsx';
import { BoardSide } from './BoardSide.tsx';
import { HallBoard } from './HallBoard.tsx';
import { phaseSlides } from './phase-slides.tsx';
import { latestFirst } from './progress.ts';
import { Slides } from './Slides.tsx';

const BUTTONS_LINGER_MS = 4000;

const close = (): unknown => attempt(api.closeBoard);
const toggleFullScreen = (): unknown => attempt(api.toggleFullScreen);

function reveal(buttons: HTMLElement | null): void {
  buttons?.animate({ opacity: [1, 1] }, BUTTONS_LINGER_MS);
}

/** For a TV across the room: nothing scrolls, and nobody has to touch it. */
export default function BoardScreen({ tournamentId }: ScreenParams['board']): ReactNode {
  const { data: view, error } = useTournament(tournamentId);
  const name = view?.name;
  useEffect(() => {
    document.title = [name, t('sharing.board.open')].filter(Boolean).join(' · ');
  }, [name]);
  useShortcut(['Escape'], close);
  useShortcut(['KeyF'], toggleFullScreen);
  useDisplayAwake();
  useClockKey(tournamentId, view?.venue === 'tables');
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(buttons.current), []);
  return (
    <main className="tv" onPointerMove={() => reveal(buttons.current)}>
      {error ? (
        <Empty icon="screen" title={t('app.screenFailed')} text={messageOf(error)} />
      ) : (
        view && (view.venue === 'tables' ? <HallBoard view={view} /> : <Board view={view} />)
      )}
      <div className="row tv-buttons" ref={buttons}>
        <Button size="small" icon="fullScreen" onClick={toggleFullScreen}>
          {t('app.menu.fullScreen')} <kbd>F</kbd>
        </Button>
        <Button size="small" icon="close" onClick={close}>
          {t('app.close')} <kbd>Esc</kbd>
        </Button>
      </div>
    </main>
  );
}

function Board({ view }: { view: TournamentView }): ReactNode {
  const phones = usePhonesSlides(view);
  const [latest] = latestFirst(view);
  return (
    <>
      <BoardHeader view={view}>
        {latest && (
          <Panel
            key={latest.result.matchId}
            className="tv-latest"
            title={`${t('sharing.board.latest')} · ${roundOf(latest, view)}`}
          >
            <ul>
              <GameRow game={latest} />
            </ul>
          </Panel>
        )}
      </BoardHeader>
      <Slides slides={[...phaseSlides(view, 2), ...phones]} />
      <BoardSide view={view} />
    </>
  );
}
