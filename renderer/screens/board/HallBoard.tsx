import './hall-board.css';
import type { ReactNode } from 'react';
import { currentTurn, type Turn, tablesOf, turnAfter, turnsOf } from '../../../core/hall/turns.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { ClockFace } from '../hall/ClockFace.tsx';
import { FinishTime } from '../hall/FinishTime.tsx';
import { PeopleAwards } from '../hall/PeopleAwards.tsx';
import { useClock, useIsWarning } from '../hall/use-clock.ts';
import { Podium } from '../tournament/places/Podium.tsx';
import { BoardHeader, usePhonesSlides } from './BoardHeader.tsx';
import { Fit } from './Fit.tsx';
import { PANEL_LINES, phaseSlides, placeSlides } from './phase-slides.tsx';
import { inRuns, type Slide, Slides } from './Slides.tsx';
import { Resting, TurnGames } from './TurnGames.tsx';

/** How many resting names go on a line of the turn's panel, and on a slide of one column. */
const RESTING = { line: 3, slide: 30 };
/** Beyond so many games, a turn takes three columns of the whole screen. */
const MOST_IN_TWO_COLUMNS = 44;

/** The turn stays in view beside the slides. One that needs the whole screen comes back after every slide. */
export function HallBoard({ view }: { view: TournamentView }): ReactNode {
  const clock = useClock(view.id);
  const isWarning = useIsWarning(clock);
  const phones = usePhonesSlides(view);
  const turns = turnsOf(view);
  const turn = currentTurn(turns, clock);
  const next = turn && turnAfter(turns, turn);
  const isWide = !view.finished && (!turn || turn.games.length > PANEL_LINES);
  return (
    <>
      <BoardHeader view={view} note={<FinishTime phases={view.phases} tables={tablesOf(view)} brief />}>
        {clock && <ClockFace clock={clock} />}
      </BoardHeader>
      <div className="tv-hall" data-wide={isWide}>
        {view.finished ? (
          <Finished view={view} />
        ) : !turn ? (
          <Slides slides={[...phaseSlides(view, 3), ...phones]} />
        ) : isWide ? (
          <Slides
            key={turn.number}
            held={isWarning}
            slides={[...gameSlides(next, 2), ...phaseSlides(view, 3), ...restingSlides(turn, 3), ...phones].flatMap(
              (slide) => [wholeTurn(turn), slide],
            )}
          />
        ) : (
          <TurnBeside turn={turn} next={next} others={[...phaseSlides(view, 1), ...phones]} />
        )}
      </div>
    </>
  );
}

/** Who rests and what is next stand under the turn while there is room, and otherwise among the slides. */
function TurnBeside({ turn, next, others }: { turn: Turn; next: Turn | null; others: Slide[] }): ReactNode {
  const { games, resting, number } = turn;
  const restingLines = resting.length > 0 ? 1 + Math.ceil(resting.length / RESTING.line) * 0.6 : 0;
  const showsResting = games.length + restingLines <= PANEL_LINES + 1;
  const lines = games.length + (showsResting ? restingLines : 0);
  const showsNext = next && lines + 1 + next.games.length <= PANEL_LINES + 1;
  return (
    <>
      <Panel title={t('hall.turn', { turn: number })} className="tv-turn" key={number}>
        <Fit most={1.4}>
          <TurnGames games={games} />
          {showsResting && resting.length > 0 && (
            <section aria-label={t('hall.resting')} className="tv-aside">
              <h3>{t('hall.resting')}</h3>
              <Resting people={resting} />
            </section>
          )}
          {showsNext && (
            <section aria-label={t('hall.nextTurn', { turn: next.number })} className="tv-next">
              <h3>{t('hall.nextTurn', { turn: next.number })}</h3>
              <TurnGames games={next.games} />
            </section>
          )}
        </Fit>
      </Panel>
      <Slides
        slides={[...(showsNext ? [] : gameSlides(next, 1)), ...others, ...(showsResting ? [] : restingSlides(turn, 1))]}
      />
    </>
  );
}

function Finished({ view }: { view: TournamentView }): ReactNode {
  const { awards = [] } = useApi('peopleStars', { tournamentId: view.id }).data ?? {};
  const stars =
    awards.length > 0 ? [{ title: t('hall.page.section.stars'), content: <PeopleAwards awards={awards} /> }] : [];
  return (
    <>
      <Panel className="tv-hall-podium">
        <Fit>{view.podium && <Podium podium={view.podium} />}</Fit>
      </Panel>
      <Slides slides={[...placeSlides(view, 1), ...stars, ...phaseSlides(view, 1)]} />
    </>
  );
}

function wholeTurn({ number, games }: Turn): Slide {
  const columns = games.length > MOST_IN_TWO_COLUMNS ? 3 : 2;
  return { title: t('hall.turn', { turn: number }), content: <TurnGames games={games} columns={columns} /> };
}

function gameSlides(next: Turn | null, columns: number): Slide[] {
  return inRuns(next?.games ?? [], PANEL_LINES * columns).map((games) => ({
    title: t('hall.nextTurn', { turn: next?.number }),
    content: (
      <div className="tv-next">
        <TurnGames games={games} columns={columns} />
      </div>
    ),
  }));
}

function restingSlides({ resting }: Turn, columns: number): Slide[] {
  const inOrder = resting.toSorted((a, b) => a.team.name.localeCompare(b.team.name));
  return inRuns(inOrder, RESTING.slide * columns).map((people) => ({
    title: t('hall.resting'),
    content: <Resting people={people} />,
  }));
}
