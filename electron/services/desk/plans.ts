import type { BySide } from '../../../core/match/sides.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { Phrase } from '../../../core/text/translate.ts';
import type { PhaseState } from '../../../core/tournament/phases/phase.ts';
import { pairRound } from '../../../core/tournament/phases/swiss-pairing.ts';
import { changeOfPlan } from '../../../core/tournament/plan/change.ts';
import type { Phase, Plan } from '../../../core/tournament/plan/plan.ts';
import { isOpen, type Tournament } from '../../../core/tournament/tournament.ts';
import type { Db } from '../../../db/connection.ts';
import { dropBooking, insertBooking, teamIdsOf } from '../../../db/fixtures.ts';
import { setWithdrawal, updateTournament } from '../../../db/tournaments.ts';
import { amend, clearPhases } from './amend.ts';

/** Changes the phases that have not begun. */
export function setPlan(db: Db, tournamentId: number, plan: Plan, agreed = false): void {
  amend(db, tournamentId, { key: 'desk.change.plan' }, agreed, (tournament, state) => {
    const { rules, phases, redrawn, withdrawals } = changeOfPlan(tournament, state, plan);
    updateTournament(db, { ...tournament, rules, phases });
    clearPhases(db, tournament, redrawn);
    for (const { teamId, withdrawal } of withdrawals) setWithdrawal(db, tournamentId, teamId, withdrawal);
  });
}

/** The organiser's order of level entrants, best first. Other ties keep theirs. */
export function orderTie(
  db: Db,
  tournamentId: number,
  phaseId: number,
  teamIds: readonly number[],
  agreed = false,
): void {
  editPhase(db, tournamentId, phaseId, { key: 'desk.change.order' }, agreed, ({ order = [] }, { entrants }) => {
    const seeds = [...new Set(teamIds)].flatMap((id) => entrants.find(({ team }) => team.id === id)?.seed ?? []);
    return { order: [...order.filter((seed) => !seeds.includes(seed)), ...seeds] };
  });
}

/** Says whether a list of games is complete, and so has a winner. */
export function closeList(db: Db, tournamentId: number, phaseId: number, closed: boolean): void {
  editPhase(db, tournamentId, phaseId, { key: 'desk.change.plan' }, false, () => ({ closed }));
}

/** Pairs the next round of that Swiss, or of the first that is ready for one. */
export function drawRound(db: Db, tournamentId: number, phaseId?: number): { phase: number; round: number } {
  const label = ({ round }: { round: number }): Phrase => ({ key: 'desk.change.draw', values: { round } });
  return amend<{ phase: number; round: number }>(db, tournamentId, label, false, (_, { phases }) => {
    const candidates = phases.filter(({ id, swiss }) => swiss && (phaseId ?? id) === id);
    const phase = candidates.find(({ swiss }) => swiss?.canDraw);
    if (!phase?.swiss) throw whyNoDraw(candidates);
    const { pairs, bye } = pairRound(
      phase.groups
        .flatMap(({ standings }) => standings)
        .filter(({ entrant }) => entrant.withdrawal?.phase !== phase.id),
      phase.fixtures.filter(({ annulled }) => !annulled),
    );
    const place = { phase: phase.id, round: phase.swiss.drawn + 1 };
    for (const pair of pairs) insertBooking(db, tournamentId, { ...place, ...teamIdsOf(pair) });
    if (bye) insertBooking(db, tournamentId, { ...place, home: bye.team.id });
    return place;
  });
}

/**
 * Pairs a Swiss's next round, or one that nobody has begun, as these teams' ids say. Gives its number, or null where
 * they are no whole round or are paired so already.
 */
export function pairRoundAs(
  db: Db,
  tournamentId: number,
  phaseId: number,
  pairs: readonly BySide<number>[],
): number | null {
  return amend(db, tournamentId, { key: 'desk.change.results' }, false, ({ bookings }, { phases }) => {
    const { swiss, berths = [], fixtures = [] } = phases.find(({ id }) => id === phaseId) ?? {};
    if (!swiss || swiss.drawn === 0) return null;
    const round = swiss.drawn + Number(swiss.canDraw);
    const drawn = fixtures.filter((game) => game.round === round);
    const playing = berths.flatMap(({ entrant }) => (entrant && !entrant.withdrawal ? entrant.team.id : []));
    const resting = playing.filter((id) => !pairs.some(({ home, away }) => home === id || away === id));
    const keyOf = ({ home, away }: BySide<number>): string => [home, away].sort().join();
    const isAsDrawn = pairs.every((pair) => drawn.some((game) => keyOf(teamIdsOf(game)) === keyOf(pair)));
    const isWhole = resting.length < 2 && 2 * pairs.length + resting.length === playing.length;
    if (!isWhole || isAsDrawn || !drawn.every(isOpen)) return null;
    for (const booking of bookings)
      if (booking.phase === phaseId && booking.round === round) dropBooking(db, booking.id);
    for (const pair of [...pairs, ...resting.map((home) => ({ home }))])
      insertBooking(db, tournamentId, { phase: phaseId, round, ...pair });
    return round;
  });
}

function whyNoDraw(candidates: readonly PhaseState[]): Refusal {
  const phase = candidates.find(({ swiss }) => swiss && swiss.drawn < swiss.total) ?? candidates[0];
  if (!phase?.swiss) return new Refusal('plan.refusal.noSwiss');
  const values = { phase: phase.name, games: phase.fixtures.filter(isOpen).length, rounds: phase.swiss.total };
  if (phase.status === 'waiting') return new Refusal('plan.refusal.waiting', values);
  return new Refusal(
    phase.swiss.drawn < phase.swiss.total ? 'plan.refusal.roundOpen' : 'plan.refusal.allDrawn',
    values,
  );
}

function editPhase(
  db: Db,
  tournamentId: number,
  phaseId: number,
  label: Phrase,
  agreed: boolean,
  edit: (phase: Phase, tournament: Tournament) => Partial<Phase>,
): void {
  amend(db, tournamentId, label, agreed, (tournament) => {
    if (!tournament.phases.some(({ id }) => id === phaseId)) throw new Refusal('plan.refusal.phaseGone');
    const phases = tournament.phases.map((phase) =>
      phase.id === phaseId ? { ...phase, ...edit(phase, tournament) } : phase,
    );
    updateTournament(db, { ...tournament, phases });
  });
}
