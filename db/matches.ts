import { type MatchRecord, scoreOf } from '../core/match/record.ts';
import { type BySide, bySide, SIDES } from '../core/match/sides.ts';
import { Refusal } from '../core/refusal.ts';
import { boxScore, startersOf } from '../core/stats/box-score.ts';
import { type Shot, shotsOf } from '../core/stats/credits.ts';
import { type MatchSource, type MatchStatus, personKey } from '../core/stats/match-row.ts';
import { goalsOnIce, type TypedGoal, typedBoxScore } from '../core/stats/typed-goals.ts';
import { type MatchSheet, peopleOn } from '../core/teams/sheet.ts';
import type { Player } from '../core/teams/team.ts';
import type { Decided, Stage } from '../core/tournament/stage.ts';
import { insertLines } from './appearances.ts';
import { type Db, sql } from './connection.ts';

const NOBODY = bySide(() => null);

interface MatchFacts {
  tournamentId: number | null;
  stage: Stage | null;
  /** The teams' ids. */
  teams: BySide<number>;
  score: BySide<number>;
  decided: Decided;
  source: MatchSource;
  people: BySide<string | null>;
  partners?: BySide<string | null>;
  playedAt: string;
}

export interface TypedMatch extends MatchFacts {
  source: 'typed' | 'forfeit';
  /** All of the goals, some or none. */
  goals?: readonly TypedGoal[];
}

/** Stores a match from the ice, whole. Call it inside a transaction. */
export function insertPlayedMatch(db: Db, sheet: MatchSheet, record: MatchRecord, playedAt: string): number {
  const lines = boxScore(sheet, record);
  const starters = startersOf(sheet);
  const people = bySide((side) => sheet[side].person);
  const teams = bySide((side) => sheet[side].team.id);
  const matchId = insertMatch(db, {
    tournamentId: sheet.fixture?.tournamentId ?? null,
    stage: sheet.fixture?.stage ?? null,
    teams,
    score: scoreOf(record),
    decided: record.overtime ? 'overtime' : 'regulation',
    source: people.home === null && people.away === null ? 'simulated' : 'played',
    people,
    partners: bySide((side) => peopleOn(sheet[side])[1] ?? null),
    playedAt,
  });
  const levels = bySide((side) => (people[side] === null ? sheet[side].level : null));
  sql(
    db,
    `INSERT INTO score_sheets (match_id, minutes, seconds, home_level, away_level, line_ups, plays)
     VALUES (:matchId, :minutes, :seconds, :home, :away, :lineUps, :plays)`,
  ).run({
    ...levels,
    matchId,
    minutes: sheet.minutes,
    seconds: record.seconds,
    lineUps: JSON.stringify(starters),
    plays: JSON.stringify(record.plays.map((play) => ({ ...play, clip: undefined }))),
  });
  const goals = shotsOf(starters, record.plays).filter((shot) => shot.isGoal);
  insertGoals(
    db,
    matchId,
    goals.map((goal) => ({ ...goal, scorerId: goal.shooterId })),
  );
  for (const [ordinal, { clip }] of record.plays.filter((play) => play.kind === 'goal').entries())
    sql(db, 'INSERT INTO clips (match_id, ordinal, clip) VALUES (:matchId, :ordinal, :clip)').run({
      matchId,
      ordinal,
      clip,
    });
  insertLines(db, matchId, teams, lines);
  return matchId;
}

/** Stores a result that was typed in or imported. Call it inside a transaction. */
export function insertTypedMatch(db: Db, match: TypedMatch): number {
  const goals = match.source === 'forfeit' ? [] : (match.goals ?? []);
  const lines = typedBoxScore(goals, goalsOnIce(match.score, match.decided), (playerId) => {
    const player = sql<Player>(db, 'SELECT name, number, position FROM players WHERE id = :playerId').get({ playerId });
    if (!player) throw new Refusal('stats.error.noPlayer');
    return player;
  });
  const matchId = insertMatch(db, match);
  insertGoals(db, matchId, goals);
  insertLines(db, matchId, match.teams, lines);
  return matchId;
}

export function deleteMatch(db: Db, matchId: number): void {
  sql(db, 'DELETE FROM matches WHERE id = :matchId').run({ matchId });
}

export function setPlayedAt(db: Db, matchId: number, playedAt: string): void {
  sql(db, 'UPDATE matches SET played_at = :playedAt WHERE id = :matchId').run({ matchId, playedAt });
}

export function setMatchStatus(db: Db, matchId: number, status: MatchStatus): void {
  sql(db, 'UPDATE matches SET status = :status WHERE id = :matchId').run({ status, matchId });
}

/** The goals of any match, in the form in which an organiser would type them. */
export function typedGoalsOf(db: Db, matchId: number): TypedGoal[] {
  return sql<Omit<TypedGoal, 'assistIds'> & { first: number | null; second: number | null }>(
    db,
    `SELECT side, scorer_id AS scorerId, first_assist_id AS first, second_assist_id AS second
     FROM goals WHERE match_id = :matchId ORDER BY ordinal`,
  )
    .all({ matchId })
    .map(({ first, second, ...goal }) => ({ ...goal, assistIds: [first, second].filter((id) => id !== null) }));
}

function insertMatch(db: Db, { teams, score, people, partners = NOBODY, ...facts }: MatchFacts): number {
  const isCareer = sql(db, 'SELECT 1 FROM teams WHERE id IN (:home, :away) AND career_id IS NOT NULL').get(teams);
  const keyOf = (name: string | null): string | null => name && personKey(name);
  const { lastInsertRowid } = sql(
    db,
    `INSERT INTO matches (tournament_id, stage, kind, decided, source, played_at,
       home_team_id, home_goals, home_person, home_person_key, home_partner, home_partner_key,
       away_team_id, away_goals, away_person, away_person_key, away_partner, away_partner_key)
     VALUES (:tournamentId, :stage, :kind, :decided, :source, :playedAt,
       :homeTeam, :homeGoals, :homePerson, :homePersonKey, :homePartner, :homePartnerKey,
       :awayTeam, :awayGoals, :awayPerson, :awayPersonKey, :awayPartner, :awayPartnerKey)`,
  ).run({
    ...facts,
    kind: isCareer ? 'career' : facts.tournamentId === null ? 'quick' : 'tournament',
    ...Object.assign(
      {},
      ...SIDES.map((side) => ({
        [`${side}Team`]: teams[side],
        [`${side}Goals`]: score[side],
        [`${side}Person`]: people[side],
        [`${side}PersonKey`]: keyOf(people[side]),
        [`${side}Partner`]: partners[side],
        [`${side}PartnerKey`]: keyOf(partners[side]),
      })),
    ),
  });
  return Number(lastInsertRowid);
}

function insertGoals(
  db: Db,
  matchId: number,
  goals: readonly (TypedGoal & Partial<Pick<Shot, 'seconds' | 'speed' | 'combination'>>)[],
): void {
  const insert = sql(
    db,
    `INSERT INTO goals (match_id, ordinal, side, scorer_id, first_assist_id, second_assist_id, seconds, speed, combination)
     VALUES (:matchId, :ordinal, :side, :scorerId, :first, :second, :seconds, :speed, :combination)`,
  );
  for (const [
    ordinal,
    { side, scorerId, assistIds, seconds = null, speed = null, combination = null },
  ] of goals.entries()) {
    const [first = null, second = null] = assistIds;
    insert.run({ matchId, ordinal, side, scorerId, first, second, seconds, speed, combination });
  }
}
