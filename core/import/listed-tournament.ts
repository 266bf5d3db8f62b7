import { type BySide, opponentOf, SIDES, type Side } from '../match/sides.ts';
import type { Team } from '../teams/team.ts';
import { playedBySchema } from '../tournament/entry.ts';
import { leaguePhases, playoffFor } from '../tournament/plan/built-in.ts';
import { isList } from '../tournament/plan/plan.ts';
import { storedPhases } from '../tournament/plan/stored.ts';
import { winnerOf } from '../tournament/result.ts';
import { type RuleBook, rulesWith } from '../tournament/rules.ts';
import { inRounds, roundRobin } from '../tournament/schedule.ts';
import type { Stage } from '../tournament/stage.ts';
import { type Entrant, PROCEDURE, type Tournament } from '../tournament/tournament.ts';
import type { GameRow } from './result-rows.ts';

const PLAYOFF_WITH: Partial<Record<Stage, number>> = { final: 2, bronze: 4, semifinal: 4, quarterfinal: 8 };

/** A game of the first phase. */
export const UNPLAYED = { phase: 1, stage: 'group', series: null, result: null, turn: null, table: null } as const;

/** Whether the first phase's games come from a list, and not from a schedule. */
export function isListed({ phases: [first] }: Tournament): boolean {
  return !!first && isList(first);
}

export function isPlayoffRow({ stage }: GameRow<unknown>): boolean {
  return stage !== null && stage !== 'group';
}

/** The tournament that a file describes, not stored yet. Only a file that gives each game's stage, as our own do, can be more than a list. */
export function listedTournament(
  name: string,
  games: readonly GameRow<Team>[],
  unpaired: readonly Stage[],
  book?: RuleBook,
): Tournament {
  const teams = [...new Set(games.flatMap(({ home, away }) => [home, away]))];
  const group = games.filter((game) => !isPlayoffRow(game)).map(({ home, away }) => ({ home, away }));
  const stages = new Set([...unpaired, ...games.map(({ stage }) => stage ?? 'group')]);
  const playoff = playoffFor(Math.max(...[...stages].map((stage) => PLAYOFF_WITH[stage] ?? 0)), teams.length);
  const bestOf = ([1, 3, 5] as const).find((length) => length >= 2 * winsNeeded(games.filter(isPlayoffRow)) - 1) ?? 7;
  const rounds = games.every(({ stage }) => stage)
    ? ([1, 2] as const).find((count) => seedingBehind(group, teams.length, count))
    : undefined;
  const phases = storedPhases({ phases: leaguePhases(teams.length, { rounds: rounds ?? 0, playoff, bestOf }) }, []);
  const entrants = entrantsFrom((rounds && seedingBehind(group, teams.length, rounds)) || teams, 1);
  const schedule = rounds ? roundRobin(entrants, rounds) : [];
  const pairings = inRounds(seated(entrants, group)).map((game, index) => ({
    ...game,
    round: schedule[index]?.round ?? game.round,
  }));
  return {
    id: 0,
    careerId: null,
    name,
    archived: false,
    createdAt: '',
    venue: 'screen',
    tables: null,
    procedure: PROCEDURE,
    rules: rulesWith(book),
    phases,
    entrants,
    bookings: pairings.map((game, id) => ({ ...UNPLAYED, ...game, id })),
  };
}

export function withEntrants(tournament: Tournament, newcomers: readonly Team[]): Tournament {
  return {
    ...tournament,
    entrants: [...tournament.entrants, ...entrantsFrom(newcomers, tournament.entrants.length + 1)],
  };
}

/** The same games between the entrants that their teams are. */
export function seated<Game extends BySide<Team>>(
  entrants: readonly Entrant[],
  games: readonly Game[],
): (Omit<Game, Side> & BySide<Entrant>)[] {
  const byTeam = new Map(entrants.map((entrant) => [entrant.team.id, entrant]));
  return games.flatMap((game) => {
    const [home, away] = [byTeam.get(game.home.id), byTeam.get(game.away.id)];
    return home && away ? [{ ...game, home, away }] : [];
  });
}

function entrantsFrom(teams: readonly Team[], firstSeed: number): Entrant[] {
  return teams.map((team, index) => ({ ...playedBySchema.parse({}), team, seed: firstSeed + index, withdrawal: null }));
}

/** A list in the order of our own schedule gives its seeding away, and with it the last tie-break. */
function seedingBehind(group: readonly BySide<Team>[], size: number, rounds: number): Team[] | null {
  const seeds = [...Array(size).keys()];
  const schedule = roundRobin(seeds, rounds);
  if (schedule.length !== group.length) return null;
  // A seed is the team that is in all of that seed's games, whoever came to host them.
  const seeded = seeds.flatMap((seed) => {
    const own = schedule.flatMap((game, index) => {
      const [side, listed] = [SIDES.find((one) => game[one] === seed), group[index]];
      return side && listed ? [[listed[side], listed[opponentOf(side)]]] : [];
    });
    return own[0]?.find((team) => own.every((pair) => pair.includes(team))) ?? [];
  });
  return new Set(seeded).size === size ? seeded : null;
}

/** A series is listed up to the game that decides it, or could. */
function winsNeeded(playoff: readonly GameRow<Team>[]): number {
  const series = Map.groupBy(playoff, ({ stage, home, away }) => [stage, ...[home.id, away.id].sort()].join());
  const mostWins = (games: GameRow<Team>[]): number => {
    const winners = games.map((game) => game.result && game[winnerOf(game.result.score) ?? 'home']);
    const leads = SIDES.map(
      (side) => winners.filter((winner) => winner === null || winner === games[0]?.[side]).length,
    );
    return Math.max(...leads);
  };
  return [...series.values()].reduce((most, games) => Math.max(most, mostWins(games)), 1);
}
