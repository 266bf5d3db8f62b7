import { type Bounds, MARGINS, type Prospect } from '../criteria.ts';
import { outcomesOf } from '../rules.ts';
import { type GroupRecord, tallyOf } from '../tally.ts';
import { breakTie } from '../tie-break.ts';
import type { Entrant, Fixture } from '../tournament.ts';

/** A scenario is kept in 32 bits, four for each game. Eight games are two rounds of eight teams: 65,536 scenarios. */
export const MOST_GAMES = 8;
export const BITS_PER_GAME = 4;
/** Each has a bit. */
export const MOST_CONTENDERS = 30;

/** The last `places` that these contenders play for, in these games. A team's bit is its index. */
export interface Race {
  record: GroupRecord;
  teams: readonly Entrant[];
  games: readonly Fixture[];
  places: number;
}

/** A team's one remaining game is known to end with a margin in these bounds. */
interface KnownMargin {
  team: number;
  margin: Bounds;
}

/** Every way that the games can end, scores aside. The arrays run in step. */
export interface Scenarios {
  /** One bit set for each game: its outcome for the home team, in the order of `outcomesOf`. */
  outcomes: number[];
  /** A bit for each team that goes through whatever the scores. */
  certain: number[];
  /** A bit for each team that some scores may take through. */
  possible: number[];
  /** Whether that margin makes the team certain in the scenario with this index. */
  isCertainWith(index: number, known: KnownMargin): boolean;
}

/** Teams as bits, level for so many places. */
interface LastPlaces {
  level: number;
  places: number;
}

type Pair = { home: number; away: number };

function bitsOfGame(game: number): number {
  return (2 ** BITS_PER_GAME - 1) << (game * BITS_PER_GAME);
}

/** Which of the outcomes a game has in a scenario. */
export function outcomeIn(scenario: number, game: number): number {
  return 31 - Math.clz32(scenario & bitsOfGame(game)) - game * BITS_PER_GAME;
}

export function scenariosOf(race: Race): Scenarios {
  const { record, teams, places: cut } = race;
  // An opponent that is no contender has the index past the last.
  const indexOf = (team: Entrant): number => (teams.includes(team) ? teams.indexOf(team) : teams.length);
  const pairs = race.games.map(({ home, away }) => ({ home: indexOf(home), away: indexOf(away) }));
  const worth = outcomesOf(record.rules).map((outcome) => record.rules.points[outcome]);
  const points = Int32Array.from([...teams.map((team) => tallyOf(record, team).points), 0]);
  const own = points.subarray(0, teams.length);
  const settle = tieSettler(race, pairs);
  const ties: LastPlaces[] = [];
  const scenarios: Scenarios = {
    outcomes: [],
    certain: [],
    possible: [],
    isCertainWith: (index, known) => {
      const tie = ties[index];
      return !!tie && (settle(scenarios.outcomes[index] ?? 0, tie, known)[0] & (1 << known.team)) !== 0;
    },
  };
  const sorted = new Int32Array(teams.length);

  const note = (scenario: number): void => {
    sorted.set(own);
    const lastIn = sorted.sort()[teams.length - cut] ?? 0;
    const tie = { level: 0, places: cut };
    let above = 0;
    for (let team = 0; team < own.length; team += 1) {
      const lead = (own[team] ?? 0) - lastIn;
      if (lead === 0) tie.level |= 1 << team;
      if (lead <= 0) continue;
      above |= 1 << team;
      tie.places -= 1;
    }
    const isTie = sorted[teams.length - cut - 1] === lastIn;
    const [certain, possible] = isTie ? settle(scenario, tie) : [tie.level, tie.level];
    ties.push(tie);
    scenarios.outcomes.push(scenario);
    scenarios.certain.push(above | certain);
    scenarios.possible.push(above | possible);
  };

  const playOut = (index: number, scenario: number): void => {
    const game = pairs[index];
    if (!game) {
      note(scenario);
      return;
    }
    const [home = 0, away = 0] = [points[game.home], points[game.away]];
    for (let outcome = 0; outcome < worth.length; outcome += 1) {
      points[game.home] = home + (worth[outcome] ?? 0);
      points[game.away] = away + (worth[worth.length - 1 - outcome] ?? 0);
      playOut(index + 1, scenario | (1 << (index * BITS_PER_GAME + outcome)));
    }
    [points[game.home], points[game.away]] = [home, away];
  };
  playOut(0, 0);
  return scenarios;
}

/** Gives which of the level teams certainly, and which possibly, take the last places. Most ties come up many times. */
function tieSettler(
  { record, teams, games }: Race,
  pairs: readonly Pair[],
): (scenario: number, tie: LastPlaces, known?: KnownMargin) => [number, number] {
  const outcomes = outcomesOf(record.rules);
  const settled = new Map<string, [number, number]>();
  const prospectsIn = (scenario: number, team: Entrant, known?: KnownMargin): Prospect[] =>
    games.flatMap(({ home, away }, game) => {
      if (team !== home && team !== away) return [];
      const index = outcomeIn(scenario, game);
      const [opponent, outcome = 'draw'] = team === home ? [away, outcomes[index]] : [home, outcomes.at(-1 - index)];
      const margin = MARGINS[outcome];
      if (known && team === teams[known.team]) return [{ opponent, outcome, margin: known.margin }];
      if (known && opponent === teams[known.team])
        return [{ opponent, outcome, margin: [-known.margin[1], -known.margin[0]] }];
      return [{ opponent, outcome, margin }];
    });
  return (scenario, { level, places }, known) => {
    const isLevel = (team: number): boolean => (level & (1 << team)) !== 0;
    const theirGames = pairs.reduce(
      (bits, { home, away }, game) => (isLevel(home) || isLevel(away) ? bits | bitsOfGame(game) : bits),
      0,
    );
    const key = `${scenario & theirGames} ${level} ${places} ${known ? `${known.team} ${known.margin}` : ''}`;
    const earlier = settled.get(key);
    if (earlier) return earlier;
    const verdict: [number, number] = [0, 0];
    const prospects = new Map(
      teams.filter((_, bit) => isLevel(bit)).map((team) => [team, prospectsIn(scenario, team, known)]),
    );
    breakTie(
      {
        record,
        prospectsOf: (team) => prospects.get(team) ?? [],
        place: ({ entrant, least, most }) => {
          if (most < places) verdict[0] |= 1 << teams.indexOf(entrant);
          if (least < places) verdict[1] |= 1 << teams.indexOf(entrant);
        },
      },
      [...prospects.keys()],
    );
    settled.set(key, verdict);
    return verdict;
  };
}
