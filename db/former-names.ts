import { fold } from '../core/text/fold.ts';
import { type Db, sql } from './connection.ts';

export function noteFormerName(db: Db, name: string, teamId: number, playerId: number | null = null): void {
  sql(db, 'INSERT INTO former_names (team_id, player_id, name) VALUES (:teamId, :playerId, :name)').run({
    teamId,
    playerId,
    name,
  });
}

/** For a merge: one team answers to all that another was called. */
export function inheritFormerNames(db: Db, fromId: number, teamId: number): void {
  sql(db, 'UPDATE former_names SET team_id = :teamId WHERE team_id = :fromId').run({ fromId, teamId });
}

/** Teams' ids by folded name. The latest to have had a name keeps it. */
export function formerTeamNames(db: Db): Map<string, number> {
  return byName(
    sql<Named>(db, 'SELECT name, team_id AS id FROM former_names WHERE player_id IS NULL ORDER BY rowid').all(),
  );
}

/** Players' ids by the folded name that they had in this team. */
export function formerPlayerNames(db: Db, teamId: number): Map<string, number> {
  const query =
    'SELECT name, player_id AS id FROM former_names WHERE team_id = :teamId AND player_id IS NOT NULL ORDER BY rowid';
  return byName(sql<Named>(db, query).all({ teamId }));
}

interface Named {
  name: string;
  id: number;
}

function byName(rows: readonly Named[]): Map<string, number> {
  return new Map(rows.map(({ name, id }) => [fold(name), id]));
}
