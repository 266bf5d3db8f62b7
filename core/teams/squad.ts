import { z } from 'zod';
import { type BySlot, bySlot, SLOTS } from '../match/sides.ts';
import { BENCH_SIZE, type Squad } from './sheet.ts';
import { idSchema, type Player, type Position } from './team.ts';

/** Who suits each place of a squad: the six slots in their order, then the bench. */
export const PLACE_POSITIONS: readonly Position[] = ['G', 'D', 'D', 'C', 'LW', 'RW', 'G', 'D', 'F'];

/** A squad as it is saved. */
export const squadIdsSchema = z.object({
  lineUp: z.record(z.enum(SLOTS), idSchema),
  bench: z.array(idSchema).max(BENCH_SIZE),
});
export type SquadIds = z.infer<typeof squadIdsSchema>;

export function idsOf({ lineUp, bench }: Squad): SquadIds {
  return { lineUp: bySlot((slot) => lineUp[slot].id), bench: bench.map(({ id }) => id) };
}

/** The members in the order of their places. */
export function membersOf<Member>(squad: { lineUp: BySlot<Member>; bench: Member[] }): Member[] {
  return [...SLOTS.map((slot) => squad.lineUp[slot]), ...squad.bench];
}

function squadFrom<Member extends Player>(
  members: readonly (Member | undefined)[],
): { lineUp: BySlot<Member>; bench: Member[] } {
  const lineUp = bySlot((slot) => {
    const player = members[SLOTS.indexOf(slot)];
    if (!player) throw new RangeError(`Nobody plays ${slot}`);
    return player;
  });
  return { lineUp, bench: members.slice(SLOTS.length).filter((player) => player !== undefined) };
}

/** Puts a player in a place. One from within the squad trades places; one from outside replaces. */
export function withPlayerAt<Member extends Player>(
  squad: { lineUp: BySlot<Member>; bench: Member[] },
  place: number,
  player: Member,
): typeof squad {
  const members = membersOf(squad);
  const displaced = members[place];
  return squadFrom(members.map((member, at) => (at === place ? player : member.id === player.id ? displaced : member)));
}

/** One game value for a player in his own position. */
export function overall({ position, ratings }: Pick<Player, 'position' | 'ratings'>): number {
  return position === 'G' ? ratings.reflexes : (ratings.speed + ratings.shot + ratings.control) / 3;
}

/** In goal, in defence or in attack. */
export function lineOf(position: Position | undefined): 'G' | 'D' | 'F' {
  return position === 'G' || position === 'D' ? position : 'F';
}

type Fit = (has: Position, wanted: Position) => boolean;
const samePosition: Fit = (has, wanted) => has === wanted;
const sameLine: Fit = (has, wanted) => lineOf(has) === lineOf(wanted);
const sameSkates: Fit = (has, wanted) => has !== 'G' && wanted !== 'G';
const anyone: Fit = () => true;

/** Keeps the picked players where they are. Gaps take the best of the roster who fit, the table first, then stand-ins. */
export function completeSquad(
  picked: ReadonlyMap<number, Player>,
  roster: readonly Player[],
  standIns: readonly Player[],
): Squad {
  const members = PLACE_POSITIONS.map((_, place) => picked.get(place));
  const free = roster.filter((player) => !members.includes(player)).sort((a, b) => overall(b) - overall(a));
  const fill = (from: number, to: number, fits: Fit): void => {
    for (const [place, wanted] of [...PLACE_POSITIONS.entries()].slice(from, to)) {
      const best = members[place] ? -1 : free.findIndex(({ position }) => fits(position, wanted));
      if (best >= 0) [members[place]] = free.splice(best, 1);
    }
  };
  for (const fits of [samePosition, sameLine, sameSkates]) fill(0, SLOTS.length, fits);
  for (const fits of [samePosition, sameLine, anyone]) fill(SLOTS.length, PLACE_POSITIONS.length, fits);
  return squadFrom(members.map((member, place) => member ?? standIns[place]));
}
