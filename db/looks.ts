import { personKey } from '../core/stats/match-row.ts';
import type { Look, Looks, Wearer } from '../core/teams/look.ts';
import { type Db, sql } from './connection.ts';

type Owner = { playerId: number | null; personKey: string | null };
const OF_OWNER = 'player_id = :playerId OR person_key = :personKey';

function ownerOf(wearer: Wearer): Owner {
  return 'person' in wearer
    ? { playerId: null, personKey: personKey(wearer.person) }
    : { playerId: wearer.playerId, personKey: null };
}

export function allLooks(db: Db): Looks {
  // A career's players are fictional, but for those of its national teams.
  const fictional = sql<number>(
    db,
    `SELECT p.id FROM teams t JOIN players p ON p.team_id = t.id WHERE t.career_id IS NOT NULL AND t.nation IS NULL`,
  ).pluck();
  const looks: Looks = {
    players: new Map(fictional.all().map((id) => [id, { look: { kind: 'face', seed: id }, hasPhoto: false }])),
    people: new Map(),
  };
  const edited = sql<Owner & { look: string; hasPhoto: number }>(
    db,
    'SELECT player_id AS playerId, person_key AS personKey, look, photo IS NOT NULL AS hasPhoto FROM looks',
  );
  for (const row of edited.all()) {
    const stored = { look: JSON.parse(row.look) as Look, hasPhoto: row.hasPhoto === 1 };
    if (row.playerId !== null) looks.players.set(row.playerId, stored);
    if (row.personKey !== null) looks.people.set(row.personKey, stored);
  }
  return looks;
}

export function photoOf(db: Db, wearer: Wearer): Uint8Array | null {
  return sql<Uint8Array>(db, `SELECT photo FROM looks WHERE ${OF_OWNER}`).pluck().get(ownerOf(wearer)) ?? null;
}

export function storeLook(db: Db, wearer: Wearer, look: Look, photo: Uint8Array | null): void {
  sql(
    db,
    `INSERT INTO looks (player_id, person_key, look, photo) VALUES (:playerId, :personKey, :look, :photo)
     ON CONFLICT DO UPDATE SET look = :look, photo = :photo`,
  ).run({ ...ownerOf(wearer), look: JSON.stringify(look), photo });
}

/** A person's look follows a new name. Where two people become one, the one who stays keeps his own. */
export function moveLook(db: Db, from: string, to: string): void {
  const keys = { from: personKey(from), to: personKey(to) };
  sql(db, 'UPDATE OR IGNORE looks SET person_key = :to WHERE person_key = :from').run(keys);
  sql(db, 'DELETE FROM looks WHERE person_key = :from AND :from <> :to').run(keys);
}
