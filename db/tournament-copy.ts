import type { Play } from '../core/match/record.ts';
import { bySide, bySlot } from '../core/match/sides.ts';
import type { LineUps } from '../core/stats/credits.ts';
import { type Db, quoted, sql } from './connection.ts';

type Row = Record<string, unknown>;

/** Of the teams, people and players that came along: how many the other database had, and how many it has gained. */
export type Arrivals = Record<'known' | 'added', { teams: number; players: number }>;

const OF_MATCHES = 'match_id IN (SELECT id FROM matches WHERE tournament_id = :id)';
const ENTERED = 'SELECT team_id FROM entrants WHERE tournament_id = :id';
const PLAYED = `SELECT player_id FROM appearances WHERE ${OF_MATCHES}`;
/** With the teams that its players have moved to since. */
const TEAMS = `${ENTERED} UNION SELECT team_id FROM players WHERE id IN (${PLAYED})`;
const PLAYERS = `SELECT id FROM players WHERE team_id IN (${ENTERED}) OR id IN (${PLAYED})`;

/** A tournament's own rows, parents first. */
const OWN_ROWS = {
  entrants: 'tournament_id = :id',
  matches: 'tournament_id = :id ORDER BY id',
  fixtures: 'tournament_id = :id ORDER BY id',
  set_aside_games: OF_MATCHES,
  score_sheets: OF_MATCHES,
  goals: OF_MATCHES,
  clips: OF_MATCHES,
  appearances: OF_MATCHES,
};

/**
 * Copies one tournament with all that it refers to, between two databases of today's format, and gives it this name.
 * A team, person or player whom the other has under the same name is taken to be the same, and is left as it is there.
 */
export function copyTournament(from: Db, id: number, to: Db, name: string): Arrivals & { tournamentId: number } {
  const rowsOf = (table: string, condition: string): Row[] =>
    sql<Row>(from, `SELECT * FROM ${table} WHERE ${condition}`).all({ id });
  const copier = new Copier(to);
  const arrivals: Arrivals = { known: { teams: 0, players: 0 }, added: { teams: 0, players: 0 } };
  const adopt = (table: 'teams' | 'players', row: Row, twin: number | undefined): boolean => {
    if (!row.stand_in) arrivals[twin ? 'known' : 'added'][table] += 1;
    if (twin) copier.equate(table, row.id, twin);
    else copier.insert(table, row);
    return !twin;
  };

  const members = new Map(rowsOf('members', `team_id IN (${ENTERED})`).map((member) => [member.team_id, member]));
  const newTeams = new Set<unknown>();
  for (const team of rowsOf('teams', `id IN (${TEAMS}) ORDER BY id`)) {
    const member = members.get(team.id);
    if (!adopt('teams', withFreeMarks(to, team), twinTeam(to, team, member !== undefined, copier.taken('teams'))))
      continue;
    newTeams.add(team.id);
    if (member) copier.insert('members', member);
  }
  for (const player of rowsOf('players', `id IN (${PLAYERS}) ORDER BY id`))
    adopt('players', player, twinPlayer(to, copier.translated('players', player), copier.taken('players')));
  for (const place of rowsOf('squad_places', `team_id IN (${ENTERED})`))
    if (newTeams.has(place.team_id)) copier.insert('squad_places', place);
  const people = `person_key IN (SELECT home_person_key FROM matches WHERE tournament_id = :id
    UNION SELECT away_person_key FROM matches WHERE tournament_id = :id)`;
  for (const look of rowsOf('looks', `player_id IN (${PLAYERS}) OR ${people}`))
    copier.insert('looks', look, 'OR IGNORE');

  const tournamentId = copier.insert('tournaments', { ...rowsOf('tournaments', 'id = :id')[0], name, career_id: null });
  for (const [table, condition] of Object.entries(OWN_ROWS))
    for (const row of rowsOf(table, condition))
      copier.insert(table, table === 'score_sheets' ? withPlayers(row, (old) => copier.idOf('players', old)) : row);
  return { ...arrivals, tournamentId };
}

/** Inserts rows under new ids, and has their foreign keys follow. */
class Copier {
  readonly #db: Db;
  readonly #ids = new Map<string, Map<unknown, number>>();

  constructor(db: Db) {
    this.#db = db;
  }

  equate(table: string, oldId: unknown, id: number): void {
    this.#ids.set(table, (this.#ids.get(table) ?? new Map()).set(oldId, id));
  }

  /** As JSON. */
  taken(table: string): string {
    return JSON.stringify([...(this.#ids.get(table)?.values() ?? [])]);
  }

  idOf(table: string, oldId: unknown): number {
    const id = this.#ids.get(table)?.get(oldId);
    if (id === undefined) throw new RangeError(`A row refers to ${table} ${oldId}, which is missing`);
    return id;
  }

  translated(table: string, row: Row): Row {
    const keys = sql<{ from: string; table: string }>(this.#db, 'SELECT * FROM pragma_foreign_key_list(:table)').all({
      table,
    });
    const set = keys.filter(({ from }) => row[from] !== null);
    return { ...row, ...Object.fromEntries(set.map((key) => [key.from, this.idOf(key.table, row[key.from])])) };
  }

  insert(table: string, row: Row, onConflict = ''): number {
    const { id: oldId, ...values } = this.translated(table, row);
    const columns = Object.keys(values);
    const text = `INSERT ${onConflict} INTO ${table} (${columns.map(quoted)}) VALUES (${columns.map(() => '?')})`;
    const id = Number(sql(this.#db, text).run(Object.values(values)).lastInsertRowid);
    if (oldId !== undefined) this.equate(table, oldId, id);
    return id;
  }
}

function twinTeam(db: Db, { name }: Row, isMember: boolean, taken: string): number | undefined {
  const query = `SELECT id FROM teams WHERE name = :name AND career_id IS NULL
    AND (id IN (SELECT team_id FROM members)) = :isMember AND id NOT IN (SELECT value FROM json_each(:taken))`;
  return sql<number>(db, query)
    .pluck()
    .get({ name, isMember: Number(isMember), taken });
}

/** A code and a flag belong to one team. */
function withFreeMarks(db: Db, team: Row): Row {
  const free = (column: 'code' | 'nation'): unknown =>
    sql(db, `SELECT 1 FROM teams WHERE career_id IS NULL AND ${column} = :value`).get({ value: team[column] })
      ? null
      : team[column];
  return { ...team, career_id: null, code: free('code'), nation: free('nation') };
}

function twinPlayer(db: Db, { team_id, name, stand_in, number }: Row, taken: string): number | undefined {
  const query = `SELECT id FROM players WHERE team_id = :team_id AND name = :name AND stand_in = :stand_in
    AND id NOT IN (SELECT value FROM json_each(:taken)) ORDER BY number IS NOT :number`;
  return sql<number>(db, query).pluck().get({ team_id, name, stand_in, number, taken });
}

/** A score sheet names its players inside its JSON. */
function withPlayers(sheet: Row, idOf: (oldId: number) => number): Row {
  const starters: LineUps<number> = JSON.parse(String(sheet.line_ups));
  const plays: Play[] = JSON.parse(String(sheet.plays));
  return {
    ...sheet,
    line_ups: JSON.stringify(bySide((side) => bySlot((slot) => idOf(starters[side][slot])))),
    plays: JSON.stringify(
      plays.map((play) => (play.kind === 'substitution' ? { ...play, playerId: idOf(play.playerId) } : play)),
    ),
  };
}
