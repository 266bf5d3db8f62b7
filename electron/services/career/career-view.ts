import {
  type CareerSummary,
  type CareerView,
  type ClubSquad,
  clubSquadOf,
  type SeasonRecord,
  squadToday,
} from '../../../core/career/career.ts';
import { rivalsCondition } from '../../../core/career/growth.ts';
import { byDivision, divisionAfter, fateOf, TOP_DIVISION } from '../../../core/career/league.ts';
import { prospectsOf } from '../../../core/career/prospects.ts';
import { rotated } from '../../../core/career/rotation.ts';
import { clubsPlace, clubsSide, isOver, nextMatch, type Season } from '../../../core/career/season.ts';
import { opponentOf } from '../../../core/match/sides.ts';
import type { Squad } from '../../../core/teams/sheet.ts';
import { membersOf } from '../../../core/teams/squad.ts';
import { stateOf } from '../../../core/tournament/state.ts';
import { careerById, conditionOf, listCareers, tournamentIdOf } from '../../../db/careers.ts';
import type { Db } from '../../../db/connection.ts';
import { tournamentById } from '../../../db/tournaments.ts';
import { squadOf } from '../teams/squads.ts';

export function seasonOf(db: Db, careerId: number, number: number = careerById(db, careerId).season): Season {
  return {
    number,
    divisions: byDivision((division) => {
      const tournament = tournamentById(db, tournamentIdOf(db, careerId, number, division));
      const { id, rules, entrants } = tournament;
      const { fixtures, phases } = stateOf(tournament);
      const standings = phases.flatMap(({ groups }) => groups).flatMap((group) => group.standings);
      return { id, rules, entrants, fixtures, standings };
    }),
  };
}

function clubSquad(db: Db, season: Season): ClubSquad {
  return leagueSquad(db, clubsPlace(season).row.entrant.team.id);
}

/** Any club's nine, with their energy and potential. */
export function leagueSquad(db: Db, teamId: number): ClubSquad {
  return clubSquadOf(squadOf(db, teamId), (player) => ({
    ...player,
    ...(conditionOf(db, player.id) ?? rivalsCondition(player)),
  }));
}

/** A rival rests its tired players, as Rotate would. */
export function rivalsToday(db: Db, teamId: number): Squad {
  return squadToday(rotated(leagueSquad(db, teamId)));
}

export function careerView(db: Db, careerId: number): CareerView {
  const { seed, language } = careerById(db, careerId);
  const season = seasonOf(db, careerId);
  const { division, row } = clubsPlace(season);
  const squad = clubSquad(db, season);
  const next = nextMatch(season);
  const summer = { seed, language, season: season.number, division: divisionAfter(division, row.rank) };
  return {
    id: careerId,
    season,
    squad,
    rivals: next ? rivalsToday(db, next[opponentOf(clubsSide(next))].team.id) : null,
    prospects: isOver(season) ? prospectsOf({ ...summer, squad: membersOf(squad) }) : [],
  };
}

/** The seasons that are over, the first first. */
export function careerHistory(db: Db, careerId: number): SeasonRecord[] {
  const seasons = Array.from({ length: careerById(db, careerId).season }, (_, past) =>
    seasonOf(db, careerId, past + 1),
  );
  return seasons.flatMap((season) => {
    const { division, row } = clubsPlace(season);
    const champion = season.divisions[TOP_DIVISION].standings[0]?.entrant.team;
    if (!champion || !isOver(season)) return [];
    return [{ season: season.number, division, row, fate: fateOf(division, row.rank), champion }];
  });
}

export function careerSummaries(db: Db): CareerSummary[] {
  return listCareers(db).map(({ id, season, playedAt }) => {
    const { division, row } = clubsPlace(seasonOf(db, id));
    const titles = careerHistory(db, id).filter(({ fate }) => fate === 'champion').length;
    return { id, season, playedAt, division, row, titles };
  });
}
