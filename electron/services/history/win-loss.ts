import { eloRatings } from '../../../core/stats/elo.ts';
import type { MatchFilter } from '../../../core/stats/filter.ts';
import { personKey } from '../../../core/stats/match-row.ts';
import type { PersonPage, RatedPerson, TeamPage } from '../../../core/stats/pages.ts';
import {
  byOpponent,
  outingsIn,
  peopleOutings,
  recordsBy,
  recordsByPerson,
  recordsByTeam,
  type TeamRecord,
  winLossOf,
} from '../../../core/stats/win-loss.ts';
import { combinationsOfPerson } from '../../../db/combinations.ts';
import type { Db } from '../../../db/connection.ts';
import { countedMatches } from '../../../db/match-list.ts';
import { isCareerTeam, teamById } from '../../../db/teams.ts';

const FORM_GAMES = 6;

export function teamRecords(db: Db, filter: MatchFilter): TeamRecord[] {
  return recordsByTeam(outingsIn(countedMatches(db, filter)), 'own');
}

export function teamPage(db: Db, teamId: number): TeamPage {
  const outings = outingsIn(countedMatches(db, { teamId })).filter(
    ({ match, side }) => match.teams[side].id === teamId,
  );
  return {
    team: teamById(db, teamId),
    isCareerClub: isCareerTeam(db, teamId),
    record: winLossOf(outings),
    form: outings.slice(-FORM_GAMES),
    opponents: recordsByTeam(outings, 'opponent'),
    tournaments: recordsBy(
      outings,
      ({ match }) => match.tournamentId,
      ({ match: { tournamentId, tournament, kind } }) => ({ tournamentId, tournament, kind }),
    ).reverse(),
  };
}

/** A career has its own history, so its matches count for nobody here. */
export function ratedPeople(db: Db): RatedPerson[] {
  const matches = countedMatches(db, { scope: 'main' });
  const ratings = eloRatings(matches);
  return recordsByPerson(peopleOutings(matches)).map((record) => {
    const person = record.person ?? '';
    const rating = ratings.get(personKey(person))?.at(-1)?.rating;
    return { ...record, person, elo: rating === undefined ? null : Math.round(rating) };
  });
}

export function personPage(db: Db, name: string): PersonPage {
  const key = personKey(name);
  // A rating depends on how the opponents did against everyone else.
  const matches = countedMatches(db, { scope: 'main' });
  const outings = peopleOutings(matches).filter(({ person }) => personKey(person ?? '') === key);
  return {
    person: outings.at(-1)?.person ?? name,
    record: winLossOf(outings),
    form: outings.slice(-FORM_GAMES),
    ratings: eloRatings(matches).get(key) ?? [],
    combinations: combinationsOfPerson(db, name),
    opponents: recordsByPerson(byOpponent(outings)),
    teams: recordsByTeam(outings, 'own'),
  };
}
