import { SIDES } from '../match/sides.ts';
import { bracketOf, type Series } from './bracket.ts';
import { forfeitBy } from './result.ts';
import { STAGES } from './stage.ts';
import { type Standing, standingsOf } from './standings.ts';
import { type Entrant, type Fixture, isOpen, isRanked, type Played, type Tournament } from './tournament.ts';

export interface Podium {
  gold: Entrant;
  silver: Entrant | null;
  /** Null until the bronze game is played, and where there is no third team. */
  bronze: Entrant | null;
}

/** How a tournament stands. */
export interface Course {
  /** Every game whose teams are known, in the order of play. */
  fixtures: Fixture[];
  standings: Standing[];
  bracket: Series[];
  /** Null until there is a champion. */
  podium: Podium | null;
  /** Stored play-off games that the results no longer lead to. */
  outdated: Played[];
}

export function courseOf(tournament: Tournament): Course {
  const group = tournament.group.map(afterWithdrawals);
  const standings = standingsOf(tournament.rules, tournament.entrants, group);
  const order = group.some(isOpen) ? [] : standings.map((row) => row.entrant).filter(isRanked);
  const bracket = bracketOf(tournament, order);
  const playoff = bracket
    .flatMap((series) => series.games)
    .sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage) || a.round - b.round);
  const kept = new Set(playoff.map((game) => game.result?.matchId));
  return {
    fixtures: [...group, ...playoff],
    standings,
    bracket,
    podium: podiumOf(bracket, order),
    outdated: tournament.playoffGames.filter((game) => !kept.has(game.result.matchId)),
  };
}

function afterWithdrawals(fixture: Fixture): Fixture {
  const [leaver, secondLeaver] = SIDES.filter((side) => fixture[side].withdrawal !== null);
  if (!leaver) return fixture;
  const struckOut = SIDES.some((side) => fixture[side].withdrawal === 'annulled');
  if (struckOut || (secondLeaver && !fixture.result)) return { ...fixture, result: null, annulled: true };
  return { ...fixture, result: fixture.result ?? forfeitBy(leaver) };
}

function podiumOf(bracket: readonly Series[], order: readonly Entrant[]): Podium | null {
  const final = bracket.find((series) => series.stage === 'final');
  const bronzeGame = bracket.find((series) => series.stage === 'bronze');
  const [gold, silver = null] = final ? [final.winner, final.loser] : order;
  return gold ? { gold, silver, bronze: bronzeGame ? bronzeGame.winner : (order[2] ?? null) } : null;
}
