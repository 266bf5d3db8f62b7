import type { Command } from 'commander';
import { Refusal } from '../../core/refusal.ts';
import { MAX_SEASON_TOURNAMENTS, readPoints, USUAL_POINTS } from '../../core/season/season.ts';
import { nameSchema } from '../../core/teams/team.ts';
import { textOf } from '../files/export/text.ts';
import { tournamentCalled } from '../services/desk/tournaments.ts';
import { storedTable } from '../services/export/tables.ts';
import { findSeason, saveSeason, seasonView } from '../services/hall/seasons.ts';
import { english, type Terminal, tell, wholeNumber } from './terminal.ts';

interface Options {
  points?: string;
  best?: number;
  add?: string[];
  remove?: string[];
}

const collect = (name: string, names: string[] = []): string[] => [...names, name];

export function addSeasonCommand(program: Command, terminal: Terminal): void {
  program
    .command('season')
    .description('start or change a season, and print its ranking')
    .argument('<name>')
    .option('--points <list>', 'for each place from the first; dots at the end go on with one fewer for each')
    .option(
      '--best <n>',
      "how many of each person's tournaments count; 0 is all",
      wholeNumber(0, MAX_SEASON_TOURNAMENTS),
    )
    .option('--add <tournament>', 'count this tournament', collect)
    .option('--remove <tournament>', 'count it no longer', collect)
    .action((text: string, { points, best, add = [], remove = [] }: Options) => {
      const db = terminal.db();
      const known = findSeason(db, text);
      const season = known ?? { name: nameSchema.parse(text), points: USUAL_POINTS, best: null, tournamentIds: [] };
      const ids = new Set([...season.tournamentIds, ...add.map((name) => tournamentCalled(db, name))]);
      for (const name of remove)
        if (!ids.delete(tournamentCalled(db, name)))
          throw new Refusal('club.refusal.notInSeason', { name, season: season.name });
      const seasonId = saveSeason(db, {
        ...season,
        points: points === undefined ? season.points : readPoints(points),
        best: best === undefined ? season.best : best || null,
        tournamentIds: [...ids],
      });
      if (!known) tell(english('club.cli.seasonStarted', { name: season.name }));
      for (const { name, places } of seasonView(db, seasonId).evenings)
        if (!places) tell(english('club.season.unfinished', { name }));
      process.stdout.write(textOf(storedTable(db, english, { what: 'ranking', seasonId })));
    });
}
