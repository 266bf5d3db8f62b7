import { type Command, InvalidArgumentError, Option } from 'commander';
import { type BySide, bySide, opponentOf } from '../../core/match/sides.ts';
import { Refusal } from '../../core/refusal.ts';
import { gameLine } from '../../core/tournament/game-line.ts';
import { DECISIONS, type Decided, STAGES, type Stage } from '../../core/tournament/stage.ts';
import { stateOf } from '../../core/tournament/state.ts';
import { type Entrant, type Fixture, isOpen, samePair, type Tournament } from '../../core/tournament/tournament.ts';
import { teamIdsOf } from '../../db/fixtures.ts';
import { enterResult, locate } from '../services/desk/results.ts';
import { withAgreement, YES } from './agreement.ts';
import { entrantNamed, phaseNamed, tournamentNamed } from './named.ts';
import { english, type Terminal, tell, wholeNumber } from './terminal.ts';

interface Options {
  decided: Decided;
  phase?: string;
  stage?: Stage;
  game?: number;
  yes?: boolean;
}

export function addResultCommand(program: Command, terminal: Terminal): void {
  program
    .command('result')
    .description('record or correct a game')
    .argument('<name>', 'the tournament')
    .argument('<home>')
    .argument('<away>')
    .argument('<score>', 'such as 3-2, in the order of the teams as typed', scoreIn)
    .addOption(new Option('--decided <how>', 'how the game ended').choices(DECISIONS).default('regulation'))
    .option('--phase <phase>', 'where the two meet in several phases')
    .addOption(new Option('--stage <stage>', 'where the two meet more than once').choices(STAGES))
    .option('--game <n>', 'which of their games in that stage', wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option(...YES)
    .action((name: string, first: string, second: string, typed: BySide<number>, options: Options) => {
      const db = terminal.db();
      const tournament = tournamentNamed(db, name);
      const pair = { home: entrantNamed(tournament, first), away: entrantNamed(tournament, second) };
      const { game, nextOfSeveral } = pickGame(tournament, pair, options);
      const score = bySide((side) => typed[game.home === pair.home ? side : opponentOf(side)]);
      const result = { fixtureId: game.id, teams: teamIdsOf(game), score, decided: options.decided };
      withAgreement(options.yes, (agreed) => enterResult(db, result, agreed));
      if (nextOfSeveral) tell(english('desk.cli.nextGame', { flags: nextOfSeveral }));
      console.log(gameLine(english, locate(db, game.id).fixture));
    });
}

function scoreIn(text: string): BySide<number> {
  const [, home, away] = /^(\d+)[-:–](\d+)$/.exec(text) ?? [];
  if (!home || !away) throw new InvalidArgumentError(english('desk.cli.scoreForm'));
  return { home: Number(home), away: Number(away) };
}

/**
 * Of several games in one phase it takes the next to be played, and gives the flags that name it. Without `--phase` it
 * never chooses among a round robin's games, or among those of a `--stage`.
 */
function pickGame(
  tournament: Tournament,
  pair: BySide<Entrant>,
  { phase, stage, game: wanted }: Options,
): { game: Fixture; nextOfSeveral?: string } {
  if (pair.home === pair.away) throw new Refusal('desk.refusal.sameTeam');
  const phaseId = phase === undefined ? undefined : phaseNamed(tournament, phase).id;
  const games = stateOf(tournament).fixtures.filter((game) => samePair(game, pair));
  const numbered = [...Map.groupBy(games, (game) => `${game.phase} ${game.stage}`).values()].flatMap((ofStage) =>
    ofStage.map((game, index) => {
      const named = ofStage.length < games.filter((other) => other.stage === game.stage).length;
      const flags = `${named ? `--phase ${JSON.stringify(game.phaseName)} ` : ''}--stage ${game.stage} --game ${index + 1}`;
      return { game, number: index + 1, flags };
    }),
  );
  const fitting = numbered.filter(
    ({ game, number }) =>
      (phaseId ?? game.phase) === game.phase && (stage ?? game.stage) === game.stage && (wanted ?? number) === number,
  );
  const [picked, another] = fitting;
  if (picked && !another) return picked;
  const own = tournament.phases.find(({ id }) => fitting.every(({ game }) => game.phase === id));
  const next = fitting.find(({ game }) => isOpen(game));
  if (next && own && (phaseId || (own.kind !== 'groups' && !stage)))
    return { game: next.game, nextOfSeveral: next.flags };
  const teams = bySide((side) => pair[side].team.name);
  if (games.length === 0) throw new Refusal('desk.cli.neverMeet', teams);
  const list = numbered.map(({ game, flags }) => `  ${flags}  ${gameLine(english, game)}`);
  throw new Refusal(picked ? 'desk.cli.severalGames' : 'desk.cli.noSuchGame', { ...teams, games: list.join('\n') });
}
