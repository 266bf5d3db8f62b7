import type { Phrase } from '../text/translate.ts';
import { type Columns, FIELDS, type Field, headingFit, type Topic } from './fields.ts';
import type { Layout } from './header.ts';
import { letterOf } from './row.ts';
import { isCounter, likeness } from './values.ts';
import { wordKey } from './words.ts';

export interface Column {
  index: number;
  /** Empty where it has none. */
  heading: string;
  /** Its heading, or its letter. */
  title: string;
  /** Of the rows that say more than one thing. */
  values: string[];
  /** Some of the different values, which is enough to judge it by. */
  samples: string[];
}

/** Below this share of its cells, a column does not hold what its heading suggests. */
export const MOSTLY = 0.5;

/** The columns of one table while they are given out to fields. */
export class Matching {
  readonly columns: Columns = new Map();
  readonly notes: Phrase[] = [];
  readonly problems: Phrase[] = [];
  readonly all: readonly Column[];
  readonly layout: Layout;

  constructor(all: readonly Column[], layout: Layout) {
    this.all = all;
    this.layout = layout;
    for (const field of FIELDS[layout.kind]) this.#takeChosen(field);
  }

  /** It has no column yet, and the user has not left it out. */
  lacks(field: Field): boolean {
    const fields: readonly Field[] = FIELDS[this.layout.kind];
    return fields.includes(field) && !this.columns.has(field) && this.layout.columns?.[field] === undefined;
  }

  of(field: Field): Column | undefined {
    return this.all[this.columns.get(field) ?? -1];
  }

  free(): Column[] {
    const taken = new Set(this.columns.values());
    return this.all.filter(({ index }) => !taken.has(index));
  }

  take(field: Field, column: Column | undefined): void {
    if (column && this.lacks(field)) this.columns.set(field, column.index);
  }

  /** The free columns under a heading of this topic, the likeliest first: by their values, and then by the heading. */
  headed(topic: Topic): Column[] {
    const candidates = this.free().flatMap((column) => {
      const fit = headingFit(topic, column.heading);
      if (!fit) return [];
      const isEmpty = column.samples.length === 0;
      const isAlike = !isEmpty && likeness(topic, column.samples) >= MOSTLY;
      const isRowNumber = topic === 'number' && isCounter(column.values);
      return isAlike || fit.isSure ? { column, rank: fit.rank, doubts: Number(isRowNumber) + (isAlike ? 0 : 2) } : [];
    });
    return candidates.sort((a, b) => a.doubts - b.doubts || a.rank - b.rank).map(({ column }) => column);
  }

  /** Two columns under one heading are a question, unless their values tell. */
  takeHeaded(field: Field, topic: Topic = field): void {
    const [best, second] = this.lacks(field) ? this.headed(topic) : [];
    this.take(field, best);
    if (!best || !second || wordKey(best.heading) !== wordKey(second.heading)) return;
    const fits = ({ samples, values }: Column): boolean =>
      samples.length > 0 && likeness(topic, samples) >= MOSTLY && !(topic === 'number' && isCounter(values));
    if (fits(second) && best.values.join('\n') !== second.values.join('\n')) this.askWhich(best, second);
  }

  askWhich(...two: [Column, Column]): void {
    const [one = '', other = ''] = two.map(({ index }) => letterOf(index));
    this.problems.push({ key: 'rosters.import.problem.twoColumns', values: { one, other } });
  }

  /** "G" can be a heading and a letter at once. The heading is meant, unless only the letter's column fits. */
  #takeChosen(field: Field): void {
    const chosen = this.layout.columns?.[field] ?? null;
    if (chosen === null) return;
    const isNamed = ({ heading }: Column): boolean =>
      heading === chosen || (heading !== '' && wordKey(heading) !== '' && wordKey(heading) === wordKey(String(chosen)));
    const [named, namedToo] = typeof chosen === 'string' ? this.all.filter(isNamed) : [];
    const lettered = this.all.find(({ index }) => index === chosen || letterOf(index) === chosen);
    const fit = (column?: Column): number => (column ? Number(likeness(field, column.samples) >= MOSTLY) : -1);
    const column = fit(lettered) > fit(named) || (lettered && namedToo) ? lettered : named;
    if (named && namedToo && column === named) this.askWhich(named, namedToo);
    if (column) this.columns.set(field, column.index);
    else {
      const values = { header: chosen, found: this.all.map(({ title }) => title).join(', ') };
      this.problems.push({ key: 'rosters.import.problem.noSuchHeader', values });
    }
  }
}
