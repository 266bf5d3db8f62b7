import { fold } from '../text/fold.ts';
import { type Column, type Matching, MOSTLY } from './columns.ts';
import { headingFit, type Topic } from './fields.ts';
import { isCounter, isNumber, isPosition, likeness } from './values.ts';
import { headingsCalled, wordKey, wordsOf } from './words.ts';

/** A national squad is at least so many, from clubs that send fewer than `MOST_FROM_A_CLUB` each on average. */
const SMALLEST_SQUAD = 8;
const MOST_FROM_A_CLUB = 3;
/** Fewer numbers in a row can be chance. */
const SHORTEST_COUNTER = 5;
const NEARLY_ALL = 0.8;

export function matchRosterColumns(matching: Matching): void {
  matchNames(matching);
  matchTeam(matching);
  matchNumber(matching);
  matchPosition(matching);
}

export function matchEntrantColumns(matching: Matching): void {
  matchNames(matching);
  matching.takeHeaded('club');
  matching.takeHeaded('club', 'team');
  matching.takeHeaded('ranking');
}

function matchNames(matching: Matching): void {
  for (const field of ['name', 'first_name', 'last_name'] as const) matching.takeHeaded(field);
  const { columns, layout, all } = matching;
  const texts = all.filter(
    ({ samples }) => samples.length > 0 && samples.every((text) => !isNumber(text) && !isPosition(text)),
  );
  if (texts.length === 1 && all.every(({ heading }) => !heading))
    matching.take(
      'name',
      matching.free().find((one) => one === texts[0]),
    );
  const name = matching.of('name');
  if (!name || layout.columns?.name !== undefined) return;
  const [lacking, alsoLacking] = (['first_name', 'last_name'] as const).filter((half) => !columns.has(half));
  // Beside one half of a name, a "Name" is the other. Where it is the whole, the row's reader sees that.
  if (lacking && !alsoLacking && matching.lacks(lacking) && (isOneWord(name) || wordsOf(name.heading).length === 1)) {
    columns.set(lacking, name.index).delete('name');
  } else if (!lacking && isOneWord(name)) columns.delete('name');
  if (!alsoLacking || !isOneWord(name)) return;
  const beside = matching
    .free()
    .find(
      (column) =>
        Math.abs(column.index - name.index) === 1 &&
        isOneWord(column) &&
        isUnknown(column) &&
        !column.samples.some(isPosition),
    );
  if (beside) matching.notes.push({ key: 'rosters.import.ignored.halfName', values: { column: beside.title } });
}

/** Players belong to their club, except in a list of national squads. */
function matchTeam(matching: Matching): void {
  matching.takeHeaded('team');
  if (!matching.lacks('team')) return;
  const [[club], [country]] = [matching.headed('club'), matching.headed('country')];
  const chosen = fold(matching.layout.team ?? '');
  const hasChosen = ({ values }: Column): boolean => chosen !== '' && values.some((text) => fold(text) === chosen);
  const [team, other] =
    club?.samples.length && country && !hasChosen(club) && (hasChosen(country) || areSquads(country, club))
      ? [country, club]
      : club?.samples.length
        ? [club, country]
        : [country ?? club];
  matching.take('team', team);
  if (team && other)
    matching.notes.push({ key: 'rosters.import.ignored.otherTeam', values: { column: other.title, team: team.title } });
}

function areSquads(country: Column, club: Column): boolean {
  let squads = 0;
  const clubsOfSquads = new Set(
    country.values.map((text, at) => {
      if (text && text !== country.values[at - 1]) squads += 1;
      return `${squads} ${club.values[at]}`;
    }),
  );
  const players = country.values.length;
  return players >= squads * SMALLEST_SQUAD && players < clubsOfSquads.size * MOST_FROM_A_CLUB;
}

function matchNumber(matching: Matching): void {
  if (!matching.lacks('number')) return;
  matching.takeHeaded('number');
  const taken = matching.of('number');
  if (taken && !isCounter(taken.values)) return;
  const isShirts = ({ samples, values }: Column): boolean =>
    samples.every((text) => /^#?\d\d?$/.test(text)) && !isCounter(values);
  const shirts = matching.free().find((column) => mentions(column, 'number') && isShirts(column));
  const rows = taken?.values.filter(isNumber).map((text) => Number.parseInt(text, 10)) ?? [];
  if (shirts) matching.columns.set('number', shirts.index);
  else if (taken && rows.length >= SHORTEST_COUNTER) {
    const isUsed = !rows.includes(100);
    if (!isUsed) matching.columns.delete('number');
    matching.notes.push({
      key: `rosters.import.ignored.${isUsed ? 'counterUsed' : 'counter'}`,
      values: { column: taken.title },
    });
  }
}

function matchPosition(matching: Matching): void {
  const isOpen = matching.lacks('position');
  matching.takeHeaded('position');
  // In a table of scorers, "Pos" is the place.
  const taken = matching.of('position');
  if (isOpen && taken?.samples.every(isNumber)) matching.columns.delete('position');
  if (matching.columns.has('position')) return;
  const alike = matching.free().filter((column) => {
    const isHand = column.samples.every((text) => /^[lrлп]$/i.test(text));
    const isTold = mentions(column, 'position') || (isUnknown(column) && !isHand);
    return isTold && column.samples.length > 0 && likeness('position', column.samples) >= MOSTLY;
  });
  // One letter alone can be a captain's C or a woman's F.
  const isSure = (column: Column): boolean =>
    likeness('position', column.samples) >= NEARLY_ALL &&
    (mentions(column, 'position') || column.samples.length > 1 || wordKey(column.samples[0] ?? '').length > 1);
  matching.take('position', alike.find(isSure));
  for (const { title, index } of alike) {
    if (index !== matching.columns.get('position'))
      matching.notes.push({ key: 'rosters.import.ignored.positions', values: { column: title } });
  }
}

/** As "position_code" and "primaryPosition" do. */
function mentions({ heading, samples }: Column, topic: Topic): boolean {
  const words = wordsOf(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  return samples.length > 0 && words.some((word) => headingFit(topic, word)?.isSure);
}

function isUnknown({ heading }: Column): boolean {
  return !headingsCalled(heading).includes('other');
}

function isOneWord({ samples }: Column): boolean {
  return samples.filter((text) => /^\p{L}[^\s\d]*$/u.test(text)).length > samples.length * MOSTLY;
}
