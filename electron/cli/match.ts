import { type Command, InvalidArgumentError } from 'commander';
import { type MatchRecord, scoreOf } from '../../core/match/record.ts';
import { DEFAULT_MINUTES, LEVELS, type Level, MAX_MINUTES, MIN_MINUTES } from '../../core/match/setup.ts';
import { type BySide, bySide } from '../../core/match/sides.ts';
import { seedFrom } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import { teamLabel } from '../../core/teams/team.ts';
import { findTeam } from '../../db/teams.ts';
import { saveFile } from '../files/save-file.ts';
import { WORKERS } from '../simulation/pool.ts';
import { freshSeed } from '../simulation/seed.ts';
import { workerFile } from '../worker-file.ts';
import type { Exhibition, ExhibitionResult } from './exhibition.worker.ts';
import { type Terminal, wholeNumber } from './terminal.ts';

const { MAX_SAFE_INTEGER } = Number;
const MAX_GAMES = 1_000_000;

interface Options {
  levels?: BySide<Level>;
  seed?: number;
  games?: number;
  minutes?: number;
  trace?: string;
}

export function addMatchCommand(program: Command, terminal: Terminal): void {
  program
    .command('match')
    .description('play exhibitions between computer players, and print each as a line of JSON; saves nothing')
    .argument('<home>')
    .argument('<away>')
    .option('--levels <home,away>', `of ${LEVELS.join(', ')}; one stands for both (default: medium)`, parseLevels)
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER))
    .option('--games <n>', 'how many to play (default: 1)', wholeNumber(1, MAX_GAMES))
    .option('--minutes <n>', 'the length of a game (default: 5)', wholeNumber(MIN_MINUTES, MAX_MINUTES))
    .option('--trace <file>', 'write the puck and the figures, a line of JSON for each tick')
    .action(async (home: string, away: string, options: Options) => {
      const db = terminal.db();
      const teams = bySide((side) => {
        const asked = { home, away }[side];
        const team = findTeam(db, asked);
        if (!team) throw new Refusal('sharing.noTeam', { team: asked });
        return teamLabel(team);
      });
      const traces = playAndPrint(teams, options);
      // With no trace asked for, nothing is yielded: the first step plays every game.
      if (options.trace === undefined) await traces.next();
      else await saveFile(options.trace, traces);
    });
}

function parseLevels(text: string): BySide<Level> {
  const levels = text.split(',').map((word) => LEVELS.find((level) => level === word.trim().toLowerCase()));
  const [home, away] = [levels[0], levels.at(-1)];
  if (home && away && levels.length <= 2) return { home, away };
  throw new InvalidArgumentError(`Give one or two of ${LEVELS.join(', ')}, as in hard,easy.`);
}

/** Plays on every core, prints the games in order, and yields each one's trace. */
async function* playAndPrint(teams: BySide<string>, options: Options): AsyncGenerator<string> {
  const { levels, seed = freshSeed(), games = 1, minutes = DEFAULT_MINUTES } = options;
  const { Piscina } = await import('piscina');
  const filename = workerFile(import.meta.filename, 'exhibition');
  const pool = new Piscina<Exhibition, ExhibitionResult>({
    filename,
    minThreads: 0,
    maxThreads: WORKERS,
    idleTimeout: 60_000,
  });
  const playing: Promise<ExhibitionResult>[] = [];
  let started = 0;
  try {
    for (let game = 1; game <= games; game++) {
      // A few games ahead keep the cores busy, and no more are held in memory.
      while (started < Math.min(games, game + 2 * WORKERS)) {
        started++;
        const played = pool.run({
          game: started,
          setup: { seed: seedFrom(seed, started), minutes, needsWinner: true, ratings: null },
          computers: bySide((side) => ({ level: levels?.[side] ?? 'medium', style: 'balanced' })),
          isTraced: options.trace !== undefined,
        });
        // A failure is reported when its game's turn comes.
        played.catch(() => undefined);
        playing.push(played);
      }
      const next = await playing.shift();
      if (!next) return;
      console.log(JSON.stringify(lineOf(teams, next.record)));
      if (next.trace) yield next.trace;
    }
  } finally {
    await pool.destroy();
  }
}

function lineOf(teams: BySide<string>, record: MatchRecord): object {
  const score = scoreOf(record);
  return {
    ...teams,
    homeGoals: score.home,
    awayGoals: score.away,
    decided: record.overtime ? 'overtime' : 'regulation',
    deadPucks: record.plays.filter((play) => play.kind === 'deadPuck').length,
    goals: record.plays
      .filter((play) => play.kind === 'goal')
      .map(({ seconds, side, slot, assists, ownGoal }) => ({ seconds, side, slot, assists, ownGoal })),
  };
}
