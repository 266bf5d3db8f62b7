import type { PhaseState } from '../phases/phase.ts';
import { type Onward, onwardOf } from '../plan/onward.ts';
import { isList } from '../plan/plan.ts';
import type { Entrant } from '../tournament.ts';
import { type Outlook, outlooksOf } from './outlook.ts';

/** One or two groups are played out in full. More share so many scenarios, which keeps a result quick. */
const SHARED_SCENARIOS = 20_000;

/** `qualified` is for the best of the phases that follow, and `out` is out of them all. */
export interface PhaseOutlook extends Outlook {
  /** The id of the phase that it is certain to go on to. */
  goesTo: number | null;
}

const OPEN: PhaseOutlook = { mark: null, need: null, goesTo: null };
const OUT: Outlook = { mark: 'out', need: null };

export function phaseOutlooks(phase: PhaseState, phases: readonly PhaseState[]): (entrant: Entrant) => PhaseOutlook {
  const onward = onwardOf(phase, phases);
  const mayGrow = isList(phase.plan) && !phase.plan.closed;
  if (phase.groups.length === 0 || mayGrow) return () => OPEN;
  const within = racesOf(phase);
  if (onward.length === 0)
    return (entrant) => (phase.groups.length > 1 ? OPEN : { ...within('places', 1, entrant), goesTo: null });
  return (entrant) => {
    if (entrant.withdrawal?.phase === phase.id) return { ...OUT, goesTo: null };
    const chances = onward.map(({ by, first, last }) => {
      const above = first === 1 ? OUT : within(by, first - 1, entrant);
      const inside = within(by, last ?? phase.order.length, entrant);
      return {
        isIn: inside.mark === 'qualified' && above.mark === 'out',
        isOut: inside.mark === 'out' || above.mark === 'qualified',
        need: first === 1 ? inside.need : null,
      };
    });
    // Whoever may finish above all that go on is not out.
    const [best, top] = [chances[0], onward[0]];
    const isBelow = !top || top.first === 1 || within(top.by, top.first - 1, entrant).mark === 'out';
    const isOut = isBelow && chances.every((chance) => chance.isOut);
    return {
      mark: (best?.isIn && 'qualified') || (isOut ? 'out' : null),
      need: best?.need ?? null,
      goesTo: onward[chances.findIndex(({ isIn }) => isIn)]?.phase ?? null,
    };
  };
}

/** Whether an entrant finishes within so many places of its group, or so many ranks across the groups. */
function racesOf(phase: PhaseState): (by: Onward['by'], cut: number, entrant: Entrant) => Outlook {
  const { groups, order, swiss, status } = phase;
  const limits = {
    roundsAhead: swiss ? swiss.total - swiss.drawn : 0,
    mostScenarios: groups.length > 2 ? SHARED_SCENARIOS / groups.length : undefined,
  };
  const known = new Map<number, Map<Entrant, Outlook | undefined>>();
  const inGroup = (cut: number, entrant: Entrant): Outlook => {
    const outlooks =
      known.get(cut) ??
      new Map(
        groups.flatMap(({ record, standings }) => {
          const own = outlooksOf(record, standings, cut, limits);
          return standings.map((row, index) => [row.entrant, own[index]]);
        }),
      );
    known.set(cut, outlooks);
    return outlooks.get(entrant) ?? OUT;
  };
  const ranked = order.filter(({ unranked }) => !unranked);
  return (by, cut, entrant) => {
    if (by === 'places' || cut >= ranked.length) return inGroup(cut, entrant);
    if (status === 'finished')
      return ranked.findIndex((line) => line.entrant === entrant) < cut && inGroup(order.length, entrant).mark !== 'out'
        ? { mark: 'qualified', need: null }
        : OUT;
    // Between the last place that is taken from every group and the last that is taken from any, records decide.
    const [sure, possible] = [(ranked[cut]?.place ?? 0) - 1, ranked[cut - 1]?.place ?? 0];
    if (sure === possible) return inGroup(sure, entrant);
    if (sure > 0 && inGroup(sure, entrant).mark === 'qualified') return inGroup(sure, entrant);
    return inGroup(possible, entrant).mark === 'out' ? OUT : OPEN;
  };
}
