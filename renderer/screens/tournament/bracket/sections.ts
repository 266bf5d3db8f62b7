import type { Series } from '../../../../core/tournament/phases/phase.ts';
import type { Stage } from '../../../../core/tournament/stage.ts';

/** What fits a window, and the width of a page. */
const MOST_COLUMNS = 4;
const MOST_ROWS = 8;

/** A piece of a bracket that can be read at a glance. */
export interface Section {
  key: string;
  tree: 'knockout' | 'winners' | 'losers' | 'finals';
  /** Which of the pieces that share its rounds, from 1, and of how many. */
  part: number;
  parts: number;
  columns: Series[][];
  bronze: Series | null;
}

/** A bracket of any size, cut up in the order of play. */
export function sectionsOf(bracket: readonly Series[]): Section[] {
  const inStages = (...stages: Stage[]): Series[] => bracket.filter(({ stage }) => stages.includes(stage));
  if (inStages('winners', 'replay').length > 0) {
    const finals = inStages('final', 'replay').map((series) => [series]);
    return [
      ...cutUp('winners', columnsOf(inStages('winners'))),
      ...cutUp('losers', columnsOf(inStages('losers'))),
      ...cutUp('finals', finals),
    ];
  }
  const [bronze = null] = inStages('bronze');
  const sections = cutUp('knockout', columnsOf(bracket.filter((series) => series !== bronze)));
  return sections.map((section) => (section === sections.at(-1) ? { ...section, bronze } : section));
}

export function seriesIn({ columns, bronze }: Section): Series[] {
  return [...columns.flat(), ...(bronze ? [bronze] : [])];
}

/** A round of nothing but byes is left out. */
function columnsOf(bracket: readonly Series[]): Series[][] {
  return [...Map.groupBy(bracket, ({ column }) => column)]
    .sort(([one], [other]) => one - other)
    .map(([, column]) => column.toSorted((one, other) => one.number - other.number))
    .filter((column) => column.some(({ bye }) => !bye));
}

function cutUp(tree: Section['tree'], columns: readonly Series[][]): Section[] {
  return shares(columns, Math.ceil(columns.length / MOST_COLUMNS)).flatMap((rounds, index) => {
    const parts = Math.ceil((rounds[0]?.length ?? 0) / MOST_ROWS);
    return Array.from({ length: parts }, (_, part) => ({
      key: `${tree} ${index} ${part}`,
      tree,
      part: part + 1,
      parts,
      columns: rounds.map((column) => shares(column, parts)[part] ?? []),
      bronze: null,
    }));
  });
}

/** So many runs of like length, the longer ones last. */
function shares<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (share: number): number => Math.floor((share * items.length) / count);
  return Array.from({ length: count }, (_, share) => items.slice(edge(share), edge(share + 1)));
}
