import type { Db } from '../connection.ts';

type Row = Record<string, unknown>;
type Side = 'home' | 'away';
type Play = { kind: string; side: Side; slot: string | null; playerId: number; x: number; y: number; speed: number };

/** The games stored so far were played with other strokes, so their shots have a fit of their own, made on those. */
function chanceOf({ side, x, y, speed }: Play): number {
  const out = 482 - (side === 'home' ? x : -x);
  const distance = Math.hypot(out, y);
  const opening = out > 0 ? Math.atan2(75 - y, Math.max(out, 1)) - Math.atan2(-75 - y, Math.max(out, 1)) : 0;
  const flight = Math.min(0.5, distance / Math.max(speed, 1));
  const odds = 2.42 + (0.48 * distance + 0.18 * Math.abs(y) - 0.46 * speed) / 1000 - 1.41 * opening - 13.52 * flight;
  return 1 / (1 + Math.exp(-odds));
}

/** Gives the new columns for any appearance in the match of this score sheet. */
function columnsFrom(sheet: Row): (appearance: Row) => Row {
  const onIce = JSON.parse(String(sheet.line_ups)) as Record<Side, Record<string, number>>;
  const sums: Record<string, number> = {};
  const add = (what: string, side: Side, slot: string, amount: number): void => {
    const key = `${what} ${side} ${onIce[side][slot]} ${slot === 'G' ? 'goalie' : 'skater'}`;
    sums[key] = (sums[key] ?? 0) + amount;
  };
  for (const play of JSON.parse(String(sheet.plays)) as Play[]) {
    if (play.kind === 'substitution' && play.slot) onIce[play.side][play.slot] = play.playerId;
    if (play.kind !== 'goal' && play.kind !== 'save') continue;
    if (play.slot) add('taken', play.side, play.slot, chanceOf(play));
    add('saved', play.side === 'home' ? 'away' : 'home', 'G', chanceOf(play) - Number(play.kind === 'goal'));
  }
  return ({ side, player_id, role }) => ({
    expected_goals: sums[`taken ${side} ${player_id} ${role}`] ?? 0,
    goals_saved_above_expected: sums[`saved ${side} ${player_id} ${role}`] ?? 0,
  });
}

export function expectedGoals(db: Db): void {
  db.exec(`
    ALTER TABLE appearances ADD expected_goals REAL;
    ALTER TABLE appearances ADD goals_saved_above_expected REAL;
  `);
  const sheetOf = db.prepare('SELECT * FROM score_sheets WHERE match_id = ?');
  const appearancesIn = db.prepare('SELECT role, player_id, match_id, side FROM appearances WHERE match_id = ?');
  const update = db.prepare(
    `UPDATE appearances SET expected_goals = :expected_goals, goals_saved_above_expected = :goals_saved_above_expected
     WHERE role = :role AND player_id = :player_id AND match_id = :match_id AND side = :side`,
  );
  for (const matchId of db.prepare('SELECT match_id FROM score_sheets').pluck().all()) {
    const columnsOf = columnsFrom(sheetOf.get(matchId) as Row);
    for (const row of appearancesIn.all(matchId) as Row[]) update.run({ ...row, ...columnsOf(row) });
  }

  // A deleted match waits in the undo steps, with its score sheet.
  const read = db.prepare('SELECT steps FROM changes WHERE id = ?').pluck();
  const write = db.prepare('UPDATE changes SET steps = :steps WHERE id = :id');
  for (const id of db.prepare('SELECT id FROM changes').pluck().all()) {
    const steps = JSON.parse(String(read.get(id))) as { table: string; before: Row | null }[];
    const rowsOf = (name: string): Row[] =>
      steps.flatMap(({ table, before }) => (table === name && before ? [before] : []));
    const sheets = new Map(rowsOf('score_sheets').map((sheet) => [sheet.match_id, columnsFrom(sheet)]));
    for (const row of rowsOf('appearances')) Object.assign(row, sheets.get(row.match_id)?.(row));
    if (sheets.size > 0) write.run({ id, steps: JSON.stringify(steps) });
  }
}
