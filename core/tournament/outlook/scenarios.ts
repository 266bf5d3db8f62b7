import { outcomesOf, type Rules } from './rules.ts';
import { showingsIn, tallyOf } from './tally.ts';
import { type Future, placesInTie } from './tie-range.ts';
import { type Entrant, type Fixture, isOpen, isPlayed } from './tournament.ts';

/** An ending is kept in 32 bits, four for each game. Eight games are two rounds of eight teams: 65,536 endings. */
export const MOST_GAMES = 8;
export const BITS_PER_GAME = 4;

/** Every way that the remaining games can end, scores aside. The arrays run in step. */
export interface Endings {
  /** One bit set for each game: its outcome for the home team, in the order of `outcomesOf`. */
  outcomes: number[];
  /** A bit for each team that goes through whatever the scores. */
  certain: number[];
  /** A bit for each team that some scores may take through. */
  possible: number[];
}

function bitsOfGame(game: number): number {
  return (2 ** BITS_PER_GAME - 1) << (game * BITS_PER_GAME);
}

/** Which of the outcomes a game has in an ending. */
export function outcomeIn(ending: number, game: number): number {
  return 31 - Math.clz32(ending & bitsOfGame(game)) - game * BITS_PER_GAME;
}

/** `teams` are those that compete for the first `cut` places; a team's bit is its index there. */
export function endingsOf(rules: Rules, teams: readonly Entrant[], group: readonly Fixture[], cut: number): Endings {
  const open = group.filter(isOpen).map((game) => ({ home: teams.indexOf(game.home), away: teams.indexOf(game.away) }));
  const worth = outcomesOf(rules).map((outcome) => rules.points[outcome]);
  const showings = showingsIn(group.filter(isPlayed));
  const points = teams.map((team) => tallyOf(rules, showings, team).points);
  const settle = tieSettler({ rules, showings }, teams, open);
  const endings: Endings = { outcomes: [], certain: [], possible: [] };
  const sorted = new Int32Array(teams.length);

  const note = (ending: number): void => {
    sorted.set(points);
    const lastIn = sorted.sort()[teams.length - cut] ?? 0;
    let [above, level, places] = [0, 0, cut];
    for (let team = 0; team < points.length; team += 1) {
      const lead = (points[team] ?? 0) - lastIn;
      if (lead === 0) level |= 1 << team;
      if (lead <= 0) continue;
      above |= 1 << team;
      places -= 1;
    }
    const isTie = sorted[teams.length - cut - 1] === lastIn;
    const [certain, possible] = isTie ? settle(ending, level, places) : [level, level];
    endings.outcomes.push(ending);
    endings.certain.push(above | certain);
    endings.possible.push(above | possible);
  };

  const playOut = (index: number, ending: number): void => {
    const game = open[index];
    if (!game) {
      note(ending);
      return;
    }
    const [home = 0, away = 0] = [points[game.home], points[game.away]];
    for (const [outcome, gain] of worth.entries()) {
      points[game.home] = home + gain;
      points[game.away] = away + (worth.at(-1 - outcome) ?? 0);
      playOut(index + 1, ending | (1 << (index * BITS_PER_GAME + outcome)));
    }
    [points[game.home], points[game.away]] = [home, away];
  };
  playOut(0, 0);
  return endings;
}

/** Gives which of the level teams certainly, and which possibly, take the last places. Most ties come up many times. */
function tieSettler(
  known: Omit<Future, 'prospectsOf'>,
  teams: readonly Entrant[],
  open: readonly { home: number; away: number }[],
): (ending: number, level: number, places: number) => [number, number] {
  const outcomes = outcomesOf(known.rules);
  const settled = new Map<string, [number, number]>();
  const prospectsIn = (ending: number, team: number): ReturnType<Future['prospectsOf']> =>
    open.flatMap(({ home, away }, game) => {
      const [opponent, outcome] =
        team === home
          ? [teams[away], outcomes[outcomeIn(ending, game)]]
          : [teams[home], outcomes.at(-1 - outcomeIn(ending, game))];
      return opponent && outcome && (team === home || team === away) ? [{ opponent, outcome }] : [];
    });
  return (ending, level, places) => {
    const isLevel = (team: number): boolean => (level & (1 << team)) !== 0;
    const theirGames = open.reduce(
      (bits, { home, away }, game) => (isLevel(home) || isLevel(away) ? bits | bitsOfGame(game) : bits),
      0,
    );
    const key = `${ending & theirGames} ${level} ${places}`;
    let verdict = settled.get(key);
    if (verdict) return verdict;
    const prospects = new Map(teams.flatMap((team, bit) => (isLevel(bit) ? [[team, prospectsIn(ending, bit)]] : [])));
    const ranges = placesInTie({ ...known, prospectsOf: (team) => prospects.get(team) ?? [] }, [...prospects.keys()]);
    const within = (bound: 'least' | 'most'): number =>
      ranges.reduce((bits, range) => (range[bound] < places ? bits | (1 << teams.indexOf(range.entrant)) : bits), 0);
    verdict = [within('most'), within('least')];
    settled.set(key, verdict);
    return verdict;
  };
}
