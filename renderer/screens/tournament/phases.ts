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

/** The first that is being played, or else the last that the results have reached. */
export function currentAmong(phases: readonly PhaseView[]): PhaseView | undefined {
  const drawn = phases.filter(({ status }) => status !== 'waiting');
  const isTop = ({ seats: [best] }: PhaseView): boolean =>
    !best || !('number' in best.origin) || best.origin.number === 1;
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
  const hasRounds = series && (game.stage === 'winners' || game.stage === 'losers');
  const stage = stageName(t, game) + (hasRounds ? ` · ${t('desk.round', { round: series.column })}` : '');
  return (series?.bestOf ?? game.round) === 1 ? stage : t('desk.gameOfSeries', { stage, round: game.round });
}

/** The round, and the group where there are several. */
export function whereIs(game: Fixture, view: Phases): string {
  return game.group ? `${stageName(t, game)} · ${t('desk.round', { round: game.round })}` : roundOf(game, view);
}

/** The word over a column of these entrants. */
export function entrantHeading(entrants: readonly Entrant[]): string {
  return t(entrants.every(({ team, person }) => person === team.name) ? 'desk.player' : 'desk.table.team');
}
