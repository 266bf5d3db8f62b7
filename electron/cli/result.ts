import { type Command, InvalidArgumentError, Option } from 'commander';
import { type BySide, bySide, opponentOf } from '../../core/match/sides.ts';
import { Refusal } from '../../core/refusal.ts';
import { teamDirectory } from '../../core/teams/directory.ts';
import { fold } from '../../core/text/fold.ts';
import { courseOf } from '../../core/tournament/course.ts';
import { gameLine } from '../../core/tournament/game-line.ts';
import { DECISIONS, type Decided, STAGES, type Stage } from '../../core/tournament/stage.ts';
import { type Entrant, type Fixture, samePair, type Tournament } from '../../core/tournament/tournament.ts';
import { teamIdsOf } from '../../db/fixtures.ts';
import { tournamentById } from '../../db/tournaments.ts';
import { Outdates } from '../services/amend.ts';
import { enterResult, locate } from '../services/results.ts';
import { tournamentCalled } from '../services/tournaments.ts';
import { english, type Terminal, tell, wholeNumber } from './terminal.ts';

interface Options {
  decided: Decided;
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
    .addOption(new Option('--stage <stage>', 'where the two meet more than once').choices(STAGES))
    .option('--game <n>', 'which of their games in that stage', wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option('--yes', 'set aside the played games that a correction outdates')
    .action((name: string, first: string, second: string, typed: BySide<number>, options: Options) => {
      const db = terminal.db();
      const tournament = tournamentById(db, tournamentCalled(db, name));
      const pair = { home: entrantCalled(tournament, first), away: entrantCalled(tournament, second) };
      const game = pickGame(tournament, pair, options);
      const score = bySide((side) => typed[game.home === pair.home ? side : opponentOf(side)]);
      const result = { fixtureId: game.id, teams: teamIdsOf(game), score, decided: options.decided };
      try {
        enterResult(db, result);
      } catch (error) {
        if (!(error instanceof Outdates)) throw error;
        const games = error.games.map((outdated) => `  ${gameLine(english, outdated)}`).join('\n');
        if (!options.yes) throw new Refusal('desk.cli.outdates', { cause: error.message, games });
        enterResult(db, result, true);
        tell(english('desk.cli.setAside', { games }));
      }
      console.log(gameLine(english, locate(db, game.id).fixture));
    });
}

function scoreIn(text: string): BySide<number> {
  const [, home, away] = /^(\d+)[-:–](\d+)$/.exec(text) ?? [];
  if (!home || !away) throw new InvalidArgumentError(english('desk.cli.scoreForm'));
  return { home: Number(home), away: Number(away) };
}

/** By its team's code or name, or by the name of the person who has it. */
function entrantCalled({ name, entrants }: Tournament, text: string): Entrant {
  const team = teamDirectory(entrants.map((entrant) => entrant.team)).get(fold(text));
  const found = entrants.find((entrant) => (team ? entrant.team === team : fold(entrant.person ?? '') === fold(text)));
  if (!found || fold(text) === '') throw new Refusal('desk.cli.noSuchTeam', { team: text, name });
  return found;
}

function pickGame(tournament: Tournament, pair: BySide<Entrant>, { stage, game: wanted }: Options): Fixture {
  if (pair.home === pair.away) throw new Refusal('desk.refusal.sameTeam');
  const games = courseOf(tournament).fixtures.filter((game) => samePair(game, pair));
  const numbered = [...Map.groupBy(games, (game) => game.stage).values()].flatMap((ofStage) =>
    ofStage.map((game, index) => ({ game, number: index + 1 })),
  );
  const [picked, another] = numbered.filter(
    ({ game, number }) => (stage ?? game.stage) === game.stage && (wanted ?? number) === number,
  );
  if (picked && !another) return picked.game;
  const teams = bySide((side) => pair[side].team.name);
  if (games.length === 0) throw new Refusal('desk.cli.neverMeet', teams);
  const list = numbered.map(
    ({ game, number }) => `  --stage ${game.stage} --game ${number}  ${gameLine(english, game)}`,
  );
  throw new Refusal(picked ? 'desk.cli.severalGames' : 'desk.cli.noSuchGame', { ...teams, games: list.join('\n') });
}
