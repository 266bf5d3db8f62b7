import { tabulate } from '../../../core/export/fields.ts';
import type { Subject } from '../../../core/export/query.ts';
import type { Cell, ExportTable } from '../../../core/export/table.ts';
import type { MatchQuery } from '../../../core/stats/filter.ts';
import { dayOf, type MatchRow } from '../../../core/stats/match-row.ts';
import { teamLabel } from '../../../core/teams/team.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { phaseName } from '../../../core/tournament/names.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import type { Fixture } from '../../../core/tournament/tournament.ts';
import type { Db } from '../../../db/connection.ts';
import { listMatches } from '../../../db/match-list.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { isAbout, tournamentsIn } from './subject.ts';

const SCORE = ['home', 'away', 'homeGoals', 'awayGoals', 'decided'] as const;
const WHERE = ['phase', 'group', 'turn', 'table'] as const;
const GAME_FIELDS = ['stage', 'round', ...SCORE, 'date', 'tournament', 'source', ...WHERE] as const;
const PEOPLE = ['homePerson', 'awayPerson'] as const;
const PARTNERS = ['homePartner', 'awayPartner'] as const;
const MATCH_FIELDS = ['date', 'tournament', 'stage', ...SCORE, ...PEOPLE, 'source', 'status', ...PARTNERS] as const;

/** The history's list: every stored match, also those that no longer count. */
export function matchesExport(db: Db, t: Translate, query: MatchQuery): ExportTable {
  return tabulate(t, 'matches', MATCH_FIELDS, listMatches(db, query).map(matchRecord));
}

/** The schedules with their results, and in all history the quick matches too. An annulled game is no game. */
export function gamesExport(db: Db, t: Translate, subject: Subject): ExportTable {
  const scheduled = tournamentsIn(db, subject).flatMap((id) => {
    const tournament = tournamentById(db, id);
    return stateOf(tournament)
      .fixtures.filter((game) => !game.annulled && isAbout(subject, game.home.team, game.away.team))
      .map((game) => fixtureRecord(t, tournament.name, game));
  });
  const quick = (subject.tournamentId ? [] : listMatches(db, { scope: 'quick', oldestFirst: true }))
    .filter(({ teams }) => isAbout(subject, teams.home, teams.away))
    .map((match) => ({ ...matchRecord(match), round: null, phase: null, group: null, turn: null, table: null }));
  return tabulate(t, 'games', GAME_FIELDS, [...scheduled, ...quick]);
}

function fixtureRecord(t: Translate, tournament: string, game: Fixture): Record<(typeof GAME_FIELDS)[number], Cell> {
  const { stage, round, home, away, result, group, turn, table } = game;
  return {
    stage,
    round,
    home: teamLabel(home.team),
    away: teamLabel(away.team),
    homeGoals: result?.score.home ?? null,
    awayGoals: result?.score.away ?? null,
    decided: result?.decided ?? null,
    date: result?.playedAt ? dayOf(result.playedAt) : null,
    tournament,
    source: result?.source ?? null,
    phase: phaseName(t, game.phaseName),
    group,
    turn,
    table,
  };
}

function matchRecord({
  teams,
  people,
  partners,
  score,
  ...match
}: MatchRow): Record<(typeof MATCH_FIELDS)[number], Cell> {
  return {
    ...match,
    date: dayOf(match.playedAt),
    home: teamLabel(teams.home),
    away: teamLabel(teams.away),
    homeGoals: score.home,
    awayGoals: score.away,
    homePerson: people.home,
    awayPerson: people.away,
    homePartner: partners.home,
    awayPartner: partners.away,
  };
}
