import { EQUAL_RATINGS } from '../match/setup.ts';
import type { Player, PlayerFields } from '../teams/team.ts';
import { fold } from '../text/fold.ts';
import type { Phrase } from '../text/translate.ts';
import type { PlayerRow } from './roster-rows.ts';

export type RosterStep =
  | { action: 'add'; row: number; player: PlayerFields }
  | { action: 'change' | 'keep'; row: number; player: Player; before: Player; returns: boolean }
  | { action: 'retire'; row: null; player: Player };

export interface Roster {
  active: readonly Player[];
  retired: readonly Player[];
}

/** Is told of a row that is at fault, and of one that only says again what an earlier one did. */
export interface Listener {
  complain(row: number, cause: Phrase): void;
  repeats(row: PlayerRow, first: PlayerRow): void;
}

/** What one team's rows do to its roster. A player is known by name, and among namesakes by number. */
export function rosterSteps(
  rows: readonly PlayerRow[],
  roster: Roster,
  replace: boolean,
  listener: Listener,
): RosterStep[] {
  const [active, retired] = [byName(roster.active), byName(roster.retired)];
  const steps = [...byName(rows)].flatMap(([name, namesakes]) =>
    namesakeSteps(
      withoutRepeats(namesakes, listener),
      { active: active.get(name) ?? [], retired: retired.get(name) ?? [] },
      listener,
    ),
  );
  const listed = new Set(steps.map((step) => 'before' in step && step.before));
  const leavers = replace ? roster.active.filter((player) => !listed.has(player)) : [];
  return [...steps, ...leavers.map((player): RosterStep => ({ action: 'retire', row: null, player }))];
}

function byName<Named extends { name: string }>(all: readonly Named[]): Map<string, Named[]> {
  return Map.groupBy(all, ({ name }) => fold(name));
}

function withoutRepeats(namesakes: readonly PlayerRow[], { complain, repeats }: Listener): PlayerRow[] {
  const firsts = new Map<number | null, PlayerRow>();
  for (const row of namesakes) {
    const first = firsts.get(row.number) ?? row;
    firsts.set(row.number, first);
    if (first === row) continue;
    if (first.position === row.position) repeats(row, first);
    else complain(row.row, { key: 'rosters.import.problem.listedTwice', values: { player: row.name, row: first.row } });
  }
  return [...firsts.values()];
}

function namesakeSteps(rows: readonly PlayerRow[], { active, retired }: Roster, { complain }: Listener): RosterStep[] {
  const byNumber = new Map([...retired, ...active].map((player) => [player.number, player]));
  const numbers = new Set(rows.map(({ number }) => number));
  const unclaimed = (active.length > 0 ? active : retired).filter(({ number }) => !numbers.has(number));
  const unmatched = rows.filter(({ number }) => !byNumber.has(number));
  return rows.flatMap((row): RosterStep[] => {
    const exact = byNumber.get(row.number);
    const before = exact ?? unclaimed[0];
    if (!before) {
      const player = { name: row.name, number: row.number, position: row.position ?? 'F', ratings: EQUAL_RATINGS };
      return [{ action: 'add', row: row.row, player }];
    }
    if (!exact && (unclaimed.length > 1 || unmatched.length > 1)) {
      complain(row.row, { key: 'rosters.import.problem.whichNamesake', values: { player: row.name } });
      return [];
    }
    const player = { ...before, number: row.number ?? before.number, position: row.position ?? before.position };
    const returns = !active.includes(before);
    const isSame = !returns && player.number === before.number && player.position === before.position;
    return [{ action: isSame ? 'keep' : 'change', row: row.row, player, before, returns }];
  });
}
