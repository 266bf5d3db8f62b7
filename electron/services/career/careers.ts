import type { CareerView, Founding, Signing } from '../../../core/career/career.ts';
import { type Club, madeUpLeague, NATION_STYLES } from '../../../core/career/clubs.ts';
import { founderPotential } from '../../../core/career/growth.ts';
import {
  type ByDivision,
  byDivision,
  DIVISION_LEVELS,
  DIVISIONS,
  type Division,
  LOWEST_DIVISION,
  nextDivisions,
} from '../../../core/career/league.ts';
import { canReplace, type Prospect, prospectsOf, rivalsSigning } from '../../../core/career/prospects.ts';
import { clubsPlace, isOver } from '../../../core/career/season.ts';
import { seedFrom } from '../../../core/random.ts';
import { Refusal } from '../../../core/refusal.ts';
import { teamDirectory } from '../../../core/teams/directory.ts';
import { idsOf, membersOf, type SquadIds, withPlayerAt } from '../../../core/teams/squad.ts';
import type { Player, Team } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { translator } from '../../../core/text/translate.ts';
import type { Entrant } from '../../../core/tournament/tournament.ts';
import {
  careerById,
  deleteCareerRows,
  insertCareer,
  insertDivision,
  saveCondition,
  setPlayedAt,
} from '../../../db/careers.ts';
import { transact } from '../../../db/changes.ts';
import type { Db } from '../../../db/connection.ts';
import { openDatabase } from '../../../db/open.ts';
import { insertPlayer, setRetired } from '../../../db/players.ts';
import { savePicks } from '../../../db/squads.ts';
import { insertTeam, listTeams } from '../../../db/teams.ts';
import { createTournament } from '../desk/tournaments.ts';
import { setSquad, squadOf } from '../teams/squads.ts';
import { careerView, leagueSquad, seasonOf } from './career-view.ts';

type Entry = Pick<Entrant, 'team' | 'person' | 'style'>;

export function foundCareer(db: Db, founding: Founding, now: string = new Date().toISOString()): number {
  const { club, person, minutes, seed, language } = founding;
  const nations = nationalClubs();
  if (teamDirectory(nations.map(({ team }) => team)).has(fold(club.name)))
    throw new Refusal('career.error.nameTaken', { name: club.name });
  const { founders, second, third } = madeUpLeague(seed, language, club);
  return transact(db, () => {
    const careerId = insertCareer(db, { seed, language, playedAt: now });
    const enter = ({ team: fields, players, style }: Club): Entry => {
      const team = insertTeam(db, fields, careerId);
      savePicks(
        db,
        team.id,
        players.map((player, place) => [place, insertPlayer(db, team.id, player).id]),
      );
      return { team, person: null, style };
    };
    const own = enter({
      team: { ...club, code: null, nation: null, namedAfter: null },
      players: founders,
      style: 'balanced',
    });
    for (const [place, { id }] of membersOf(squadOf(db, own.team.id)).entries())
      saveCondition(db, id, { potential: founderPotential(seed, place) });
    // The first two seeds meet in the last round, so the first season builds up to its favourites.
    const lowest = third.map(enter).toSpliced(1, 0, { ...own, person });
    openSeason(db, careerId, { 1: nations.map(enter), 2: second.map(enter), [LOWEST_DIVISION]: lowest }, minutes, now);
    return careerId;
  });
}

/** Signs the prospect and one for each rival, rests everyone, and moves the winners up and the last down. */
export function startSeason(
  db: Db,
  careerId: number,
  number: number,
  signing: Signing | null,
  now: string = new Date().toISOString(),
): void {
  transact(db, () => {
    const career = careerView(db, careerId);
    const { season } = career;
    if (number <= season.number) throw new Refusal('career.error.seasonStarted');
    if (number > season.number + 1 || !isOver(season)) throw new Refusal('career.error.seasonNotOver');
    if (signing) sign(db, career, signing);
    const tables = byDivision((division) => season.divisions[division].standings.map(({ entrant }) => entrant));
    const divisions = nextDivisions(tables);
    for (const division of DIVISIONS)
      for (const { team, person } of divisions[division]) {
        if (person === null) signForRival(db, careerId, team, season.number, division);
        for (const { id, potential } of membersOf(leagueSquad(db, team.id))) saveCondition(db, id, { potential });
      }
    openSeason(db, careerId, divisions, clubsPlace(season).table.rules.minutes, now);
  });
}

export function setCareerSquad(db: Db, careerId: number, squad: SquadIds): void {
  transact(db, () => setSquad(db, clubsPlace(seasonOf(db, careerId)).row.entrant.team.id, squad));
}

export function deleteCareer(db: Db, careerId: number): void {
  transact(db, () => deleteCareerRows(db, careerById(db, careerId).id));
}

function sign(db: Db, { season, squad, prospects }: CareerView, signing: Signing): void {
  const teamId = clubsPlace(season).row.entrant.team.id;
  const prospect = prospects.find(({ kind }) => kind === signing.prospect);
  const members = membersOf(squad);
  const leaving = members.find(({ id }) => id === signing.replacesId);
  if (!prospect || !leaving) throw new Refusal('career.error.notInSquad');
  if (!canReplace(prospect, leaving)) throw new Refusal('career.error.likeForLike');
  replace(db, teamId, leaving, prospect);
}

function signForRival(db: Db, careerId: number, team: Team, season: number, division: Division): void {
  const { seed, language } = careerById(db, careerId);
  const squad = membersOf(squadOf(db, team.id));
  const signing = rivalsSigning(
    prospectsOf({ seed: seedFrom(seed, team.name), language, season, division, squad }),
    squad,
  );
  if (signing) replace(db, team.id, signing.leaving, signing.prospect);
}

function replace(db: Db, teamId: number, leaving: Player, prospect: Prospect): void {
  const squad = squadOf(db, teamId);
  const place = membersOf(squad).findIndex(({ id }) => id === leaving.id);
  const signed = insertPlayer(db, teamId, prospect);
  saveCondition(db, signed.id, prospect);
  setRetired(db, leaving.id, true);
  setSquad(db, teamId, idsOf(withPlayerAt(squad, place, signed)));
}

function openSeason(db: Db, careerId: number, divisions: ByDivision<Entry[]>, minutes: number, now: string): void {
  const career = careerById(db, careerId);
  const season = career.season + 1;
  const t = translator(career.language);
  for (const division of DIVISIONS) {
    const level = DIVISION_LEVELS[division];
    const spec = {
      careerId,
      now,
      name: t('career.seasonIn', { season, division: t(`career.division.${division}`) }),
      // With draws and no overtime, a season's length is known.
      rules: { book: 'table-hockey', playoff: 0, minutes } as const,
      entrants: divisions[division].map(({ team, person, style }) => ({ teamId: team.id, person, style, level })),
    };
    insertDivision(db, careerId, season, division, createTournament(db, spec));
  }
  setPlayedAt(db, careerId, now);
}

/** The national teams as the game ships them: the user's own may have been renamed, emptied or deleted. */
function nationalClubs(): Club[] {
  const shipped = openDatabase(':memory:');
  try {
    return listTeams(shipped).flatMap((team) =>
      team.nation ? [{ team, style: NATION_STYLES[team.nation], players: membersOf(squadOf(shipped, team.id)) }] : [],
    );
  } finally {
    shipped.close();
  }
}
