import { phaseName, stageName } from '../../../core/tournament/names.ts';
import type { Series } from '../../../core/tournament/phases/phase.ts';
import type { Entrant, Fixture } from '../../../core/tournament/tournament.ts';
import type { GroupView, PhaseView, TournamentView } from '../../../core/tournament/view.ts';
import { t } from '../../app/text.ts';

export type Phases = Pick<TournamentView, 'phases'>;

export function phaseOf({ phases }: Phases, game: Fixture): PhaseView | undefined {
  return phases.find(({ id }) => id === game.phase);
}

export function seriesOf(view: Phases, game: Fixture): Series | undefined {
  return phaseOf(view, game)?.bracket.find(({ stage, number }) => stage === game.stage && number - 1 === game.series);
}

/** The first of `phases` that is being played, or else the last that the results have reached on the way to the title. */
export function currentAmong(phases: readonly PhaseView[], view: Phases): PhaseView | undefined {
  const drawn = phases.filter(({ status }) => status !== 'waiting');
  const isTop = ({ plan: { from } }: PhaseView): boolean => {
    const source = view.phases.find(({ name }) => name === from?.phase);
    return ((from?.places ?? from?.ranks)?.[0] ?? 1) === 1 && (!source || isTop(source));
  };
  return drawn.find(({ status }) => status !== 'finished') ?? drawn.findLast(isTop) ?? phases[0];
}

export function groupTitle(phase: Pick<PhaseView, 'name'>, { name }: Pick<GroupView, 'name'>): string {
  return name ? t('plan.group', { group: name }) : phaseName(t, phase.name);
}

/** `Round 3`, `Final A · Round 3`, `Semifinal`, `Final, game 2`. */
export function roundOf(game: Fixture, view: Phases): string {
  if (game.stage === 'group') {
    const round = t('desk.round', { round: game.round });
    const isOnly = view.phases.filter(({ groups }) => groups.length > 0).length <= 1;
    return isOnly ? round : `${phaseName(t, game.phaseName)} · ${round}`;
  }
  const series = seriesOf(view, game);
  const stage = series ? seriesTitle(game.phaseName, series) : stageName(t, game);
  return (series?.bestOf ?? game.round) === 1 ? stage : t('desk.gameOfSeries', { stage, round: game.round });
}

/** `Play-off B, Semifinal`, `Losers’ bracket · Round 3`. */
export function seriesTitle(phase: string, { stage, column }: Series): string {
  const name = stageName(t, { phaseName: phase, group: null, stage });
  return stage === 'winners' || stage === 'losers' ? `${name} · ${t('desk.round', { round: column })}` : name;
}

/** The round, and the group where there are several. */
export function whereIs(game: Fixture, view: Phases): string {
  return game.group ? `${stageName(t, game)} · ${t('desk.round', { round: game.round })}` : roundOf(game, view);
}

/** The word over a column of these entrants. */
export function entrantHeading(entrants: readonly Entrant[]): string {
  return t(entrants.every(({ team, person }) => person === team.name) ? 'desk.player' : 'desk.table.team');
}
