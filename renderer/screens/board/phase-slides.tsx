import type { ReactNode } from 'react';
import { phaseName } from '../../../core/tournament/names.ts';
import { cutsOf } from '../../../core/tournament/plan/onward.ts';
import { isOpen } from '../../../core/tournament/tournament.ts';
import type { PhaseView, StandingRow, TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';
import { Medal } from '../../art/Medal.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Bracket } from '../tournament/bracket/Bracket.tsx';
import { sectionsOf } from '../tournament/bracket/sections.ts';
import { EntrantName } from '../tournament/entrants/EntrantName.tsx';
import { groupTitle } from '../tournament/phases.ts';
import { StandingsTable } from '../tournament/standings/StandingsTable.tsx';
import { inRuns, type Slide } from './Slides.tsx';

/** The lines of text that a panel holds at a size for the far end of a room. */
export const PANEL_LINES = 16;
/** A group's name and its column heads. */
const HEADING_LINES = 2;
const MOST_SERIES = 4;
const MOST_ROUNDS = 3;

/** What is being played, and the tables that led to its brackets; at the end, everything. `columns` is the panel's width. */
export function phaseSlides({ phases, finished }: TournamentView, columns: number): Slide[] {
  const playing = phases.filter(({ status }) => status === 'drawn' || status === 'underWay');
  const sources = playing.flatMap(({ bracket, plan }) => (bracket.length > 0 ? [plan.from?.phase] : []));
  const over = phases.filter(({ status, name }) => status === 'finished' && (finished || sources.includes(name)));
  return [...playing, ...over.reverse()].flatMap((phase) => [
    ...groupSlides(phase, columns, phases.filter(({ groups }) => groups.length > 0).length === 1),
    ...bracketSlides(phase, Math.min(MOST_ROUNDS, columns + 1)),
  ]);
}

export function placeSlides({ places }: TournamentView, columns: number): Slide[] {
  return inRuns(inRuns(places, PANEL_LINES), columns).map((lists) => ({
    title: t('hall.page.section.places'),
    content: (
      <div className="tv-columns">
        {lists.map((list) => (
          <ol key={list[0]?.entrant.seed} className="tv-places">
            {list.map(({ place, medal, entrant }) => (
              <li key={entrant.seed}>
                <span className="headline">
                  {medal && place ? <Medal place={place} size={1.4} label={String(place)} /> : place}
                </span>
                <EntrantName entrant={entrant} size={1.3} />
              </li>
            ))}
          </ol>
        ))}
      </div>
    ),
  }));
}

/** Small groups stand one above another, and a large one runs on in the next column. */
function groupSlides(phase: PhaseView, columns: number, isOnly: boolean): Slide[] {
  const { groups, rules } = phase;
  const tables = groups.flatMap((group) => inRuns(group.standings, PANEL_LINES).map((rows) => ({ group, rows })));
  const longest = Math.max(...tables.map(({ rows }) => rows.length));
  const stacked = Math.max(1, Math.floor((PANEL_LINES + HEADING_LINES + 2) / (longest + HEADING_LINES)));
  const detail = columns > 1 && tables.length === 1 ? 'numbers' : 'short';
  return inRuns(tables, stacked * columns).map((shown) => ({
    title: isOnly ? t('sharing.table.standings') : phaseName(t, phase.name),
    content: (
      <div className="tv-columns">
        {inRuns(shown, Math.ceil(shown.length / columns)).map((stack) => (
          <div key={stack[0]?.rows[0]?.entrant.seed}>
            {stack.map(({ group, rows }) => (
              <section key={rows[0]?.entrant.seed} className="tv-group">
                {group.name && <h3>{groupTitle(phase, group)}</h3>}
                <StandingsTable rows={rows} rules={rules} cuts={cutsOf(phase)} detail={detail} note={markOf} />
              </section>
            ))}
          </div>
        ))}
      </div>
    ),
  }));
}

/** The pieces in which somebody is known, those with games to come first. */
function bracketSlides({ name, bracket }: PhaseView, rounds: number): Slide[] {
  const pieces = sectionsOf(bracket).flatMap(({ tree, columns, bronze }) => {
    const title = tree === 'winners' || tree === 'losers' ? t(`desk.bracket.${tree}`) : phaseName(t, name);
    return inRuns(columns, rounds).flatMap((run) => {
      const parts = Math.ceil((run[0]?.length ?? 0) / MOST_SERIES);
      const medal = bronze && run.at(-1) === columns.at(-1) ? [bronze] : [];
      return Array.from({ length: parts }, (_, part) => ({
        title,
        series: [...run.flatMap((column) => inRuns(column, Math.ceil(column.length / parts))[part] ?? []), ...medal],
      }));
    });
  });
  const isPlaying = ({ series }: (typeof pieces)[number]): number =>
    Number(series.some(({ games }) => games.some(isOpen)));
  return pieces
    .filter(({ series }) => series.some(({ home, away, bye }) => !bye && (home.entrant ?? away.entrant)))
    .sort((a, b) => isPlaying(b) - isPlaying(a))
    .map(({ title, series }) => ({ title, content: <Bracket bracket={series} /> }));
}

/** A sign in place of the desk's word, which would crowd out the name. */
function markOf({ mark, entrant }: StandingRow): ReactNode {
  if (mark !== 'qualified' || entrant.withdrawal) return null;
  return (
    <span className="tv-through" role="img" aria-label={t('desk.table.qualified')}>
      <Icon name="check" />
    </span>
  );
}
