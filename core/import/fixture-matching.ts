import type { BySide } from '../match/sides.ts';
import type { Entrant, Fixture } from '../tournament/tournament.ts';
import type { GameRow, ListedResult } from './result-rows.ts';

type Row = GameRow<Entrant>;

/** What a row and a fixture are compared by. */
interface Traits {
  host: number;
  /** The same whichever team is named first; empty until played. */
  result: string;
  day: string;
}

/** Null where a row or fixture takes no part in the step. */
type Key = (traits: Traits) => string | null;
type Step = [ofRow: Key, ofFixture: Key];

const same = (key: Key): Step => [key, key];
const ifOpen =
  (key: Key): Key =>
  (traits) =>
    traits.result ? null : key(traits);
const ifPlayed =
  (key: Key): Key =>
  (traits) =>
    traits.result ? key(traits) : null;
const host: Key = (traits) => String(traits.host);
const any: Key = () => '';

/** From the surest sign that a row is a game to the weakest. The first steps are why a second import adds nothing. */
const STEPS: Record<string, Step> = {
  identical: same(ifPlayed(({ host, result, day }) => `${host} ${result} ${day}`)),
  sameHostAndResult: same(ifPlayed(({ host, result }) => `${host} ${result}`)),
  sameHostAndDay: same(({ host, day }) => (day ? `${host} ${day}` : null)),
  openAtSameHost: [host, ifOpen(host)],
  sameResult: same(ifPlayed(({ result }) => result)),
  sameHost: same(host),
  open: [any, ifOpen(any)],
};
const ANY_OTHER: Step = same(any);

/**
 * Says which of one pair's group games each of its rows is. Where games come from a list, a row with another date or host is
 * another game; in a schedule it can only be a correction.
 */
export function matchFixtures(rows: readonly Row[], fixtures: readonly Fixture[], isList: boolean): Map<Row, Fixture> {
  const inOrder = rows.flatMap((row, index) => {
    const fixture = fixtures[index];
    return fixture?.home === row.home && !fixture.result ? [[row, fixture] as const] : [];
  });
  if (inOrder.length === fixtures.length) return new Map(inOrder);
  const matched = new Map<Row, Fixture>();
  const free = new Set(fixtures.toReversed());
  for (const [ofRow, ofFixture] of [...Object.values(STEPS), ...(isList ? [] : [ANY_OTHER])]) {
    const waiting = Map.groupBy(free, (fixture) => ofFixture(traitsOf(fixture, fixture.result, dayOf(fixture))));
    for (const row of rows.filter((one) => !matched.has(one))) {
      const key = ofRow(traitsOf(row, row.result, row.date));
      const candidates = (key !== null && waiting.get(key)) || [];
      const fixture = candidates.at(-1);
      if (!fixture || (isList && isOnAnotherDay(fixture, row))) continue;
      candidates.pop();
      free.delete(fixture);
      matched.set(row, fixture);
    }
  }
  return matched;
}

export function hasResultOf(fixture: Fixture, row: Row): boolean {
  return traitsOf(fixture, fixture.result, null).result === traitsOf(row, row.result, null).result;
}

/** Only a bare day came from a file. A moment says when the result was entered. */
function isOnAnotherDay(fixture: Fixture, { date }: Row): boolean {
  return date !== null && fixture.result?.playedAt === dayOf(fixture) && dayOf(fixture) !== date;
}

function dayOf({ result }: Fixture): string | null {
  return result?.playedAt?.slice(0, 10) ?? null;
}

function traitsOf({ home, away }: BySide<Entrant>, result: ListedResult | null, day: string | null): Traits {
  const goals =
    result && (home.seed < away.seed ? [result.score.home, result.score.away] : [result.score.away, result.score.home]);
  return { host: home.seed, result: result ? `${goals} ${result.decided}` : '', day: day ?? '' };
}
