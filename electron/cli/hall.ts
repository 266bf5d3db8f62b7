import type { Command } from 'commander';
import { MAX_TABLES } from '../../core/tournament/tournament.ts';
import { teamById } from '../../db/teams.ts';
import { editMember, makePeople, memberCalled, mergeMembers } from '../services/hall/members.ts';
import { setTables } from '../services/hall/turns.ts';
import { tournamentNamed } from './named.ts';
import { english, type Terminal, wholeNumber } from './terminal.ts';

export function addHallCommands(program: Command, terminal: Terminal): void {
  program
    .command('tables')
    .description('change the number of tables, and deal the coming turns again')
    .argument('<name>', 'the tournament')
    .argument('<n>', 'how many', wholeNumber(1, MAX_TABLES))
    .action((text: string, count: number) => {
      const { id, name } = tournamentNamed(terminal.db(), text);
      setTables(terminal.db(), id, count);
      console.log(english('club.cli.tables', { name, count }));
    });

  program
    .command('people')
    .description("say that a tournament's entrants were people at real tables")
    .argument('<name>', 'the tournament')
    .action((text: string) => {
      const { id, name } = tournamentNamed(terminal.db(), text);
      makePeople(terminal.db(), id);
      console.log(english('club.cli.madePeople', { name }));
    });

  program
    .command('rename')
    .description('rename a person, in all history')
    .argument('<person>')
    .argument('<new-name>')
    .action((person: string, name: string) => {
      const db = terminal.db();
      const { team, club, ranking } = memberCalled(db, person);
      editMember(db, team.id, { name, club, ranking });
      console.log(english('club.cli.renamed', { name: team.name, newName: teamById(db, team.id).name }));
    });

  program
    .command('merge')
    .description('make two spellings one person, with the games of both')
    .argument('<person>', 'the spelling that goes')
    .argument('<into>', 'the one that stays')
    .action((person: string, into: string) => {
      const db = terminal.db();
      const [gone, kept] = [memberCalled(db, person).team, memberCalled(db, into).team];
      mergeMembers(db, gone.id, kept.id);
      console.log(english('club.cli.merged', { name: gone.name, into: kept.name }));
    });
}
