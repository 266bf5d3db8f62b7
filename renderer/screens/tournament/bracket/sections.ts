import type { Series } from '../../../../core/tournament/phases/phase.ts';
import type { Stage } from '../../../../core/tournament/stage.ts';
import type { Fixture } from '../../../../core/tournament/tournament.ts';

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
  /** Null where it has all the rounds that go by its name. */
  rounds: { first: number; last: number } | null;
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
  return sections.map((section) => (section === sections.at(-1) ? { ...section, tree: 'finals', bronze } : section));
}

/** The section cut down to this game's round and the one beside it. Nothing where the game is not in it. */
export function closeUp(section: Section, game: Fixture): Section[] {
  const { columns, bronze } = section;
  const hasIt = (series: Series | null): boolean => !!series?.games.some(({ id }) => id === game.id);
  const column = hasIt(bronze) ? columns.length : columns.findIndex((all) => all.some(hasIt));
  if (column < 0) return [];
  const first = Math.max(0, Math.min(column, columns.length - 2));
  return [{ ...section, columns: columns.slice(first, first + 2), bronze: first + 2 < columns.length ? null : bronze }];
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
      key: `${tree}-${index}-${part}`,
      tree,
      part: part + 1,
      parts,
      rounds:
        rounds.length < columns.length && tree !== 'knockout'
          ? { first: rounds[0]?.[0]?.column ?? 1, last: rounds.at(-1)?.[0]?.column ?? 1 }
          : null,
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
