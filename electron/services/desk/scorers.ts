import type { Scorers } from '../../../core/api/desk.ts';
import { bySide } from '../../../core/match/sides.ts';
import { membersOf } from '../../../core/teams/squad.ts';
import type { Db } from '../../../db/connection.ts';
import { typedGoalsOf } from '../../../db/matches.ts';
import { playerById, rosterOf } from '../../../db/players.ts';
import { squadOf } from '../teams/squads.ts';
import { locate } from './results.ts';

/** A side's players are its roster, the stand-ins in its squad, and anyone already credited who has left since. */
export function scorersOf(db: Db, fixtureId: number): Scorers {
  const { fixture } = locate(db, fixtureId);
  const goals = fixture.result?.matchId ? typedGoalsOf(db, fixture.result.matchId) : [];
  const players = bySide((side) => {
    const { id } = fixture[side].team;
    const credited = goals
      .filter((goal) => goal.side === side)
      .flatMap(({ scorerId, assistIds }) => (scorerId === null ? assistIds : [scorerId, ...assistIds]))
      .map((playerId) => playerById(db, playerId));
    const all = [...rosterOf(db, id), ...membersOf(squadOf(db, id)), ...credited];
    return [...new Map(all.map((player) => [player.id, player])).values()];
  });
  return { goals, players };
}
