import type { Db } from '../connection.ts';

type Row = Record<string, unknown>;
type Goal = { kind: string; side: string; slot: string | null; x: number; assists: string[]; oneTimer: boolean };

/** The combinations that a stored goal tells of: one-timers for which any place of the passer will do. */
const TOLD = [
  { combination: 'shovel', passer: 'RW', shooter: 'C', zone: [110, 390] },
  { combination: 'halfAgdur', passer: 'C', shooter: 'LW', zone: [70, 420] },
  { combination: 'fakieHalfAgdur', passer: 'C', shooter: 'RW', zone: [-190, 420] },
  { combination: 'centreKnife', passer: 'C', shooter: 'LD', zone: [-420, 110] },
] as const;

function toldBy({ side, slot, x, assists, oneTimer }: Goal): string | undefined {
  const up = side === 'home' ? x : -x;
  return TOLD.find(
    ({ passer, shooter, zone }) =>
      oneTimer && slot === shooter && assists[0] === passer && up >= zone[0] && up <= zone[1],
  )?.combination;
}

/** The plays with their goals named, and each goal's name by its ordinal. */
function named(stored: unknown): { plays: string; names: (string | undefined)[] } {
  const plays = JSON.parse(String(stored)) as Goal[];
  const goals = plays.filter(({ kind }) => kind === 'goal');
  const names = goals.map((goal) => Object.assign(goal, { combination: toldBy(goal) }).combination);
  return { plays: JSON.stringify(plays), names };
}

export function combinations(db: Db): void {
  db.exec(`
    ALTER TABLE goals ADD combination TEXT;
    CREATE INDEX goals_by_combination ON goals (match_id, side, combination) WHERE combination IS NOT NULL;

    -- The trainer's results, by the person's name in lower case. A result is only ever bettered.
    CREATE TABLE trainer_results (
      person_key TEXT NOT NULL,
      -- A combination or a challenge.
      task TEXT NOT NULL,
      person TEXT NOT NULL,
      -- A challenge's score; for a combination 1 is bronze, 2 silver and 3 gold.
      best INTEGER NOT NULL,
      PRIMARY KEY (person_key, task)
    ) STRICT;
  `);
  const playsOf = db.prepare('SELECT plays FROM score_sheets WHERE match_id = ?').pluck();
  const writePlays = db.prepare('UPDATE score_sheets SET plays = :plays WHERE match_id = :matchId');
  const nameGoal = db.prepare('UPDATE goals SET combination = :name WHERE match_id = :matchId AND ordinal = :ordinal');
  for (const matchId of db.prepare('SELECT match_id FROM score_sheets').pluck().all()) {
    const { plays, names } = named(playsOf.get(matchId));
    if (names.some(Boolean)) writePlays.run({ matchId, plays });
    for (const [ordinal, name] of names.entries()) if (name) nameGoal.run({ matchId, ordinal, name });
  }

  // A deleted match waits in the undo steps.
  const read = db.prepare('SELECT steps FROM changes WHERE id = ?').pluck();
  const write = db.prepare('UPDATE changes SET steps = :steps WHERE id = :id');
  for (const id of db.prepare('SELECT id FROM changes').pluck().all()) {
    const steps = JSON.parse(String(read.get(id))) as { table: string; before: Row | null }[];
    const rowsOf = (name: string): Row[] =>
      steps.flatMap(({ table, before }) => (table === name && before ? [before] : []));
    const namesIn = new Map<unknown, (string | undefined)[]>();
    for (const sheet of rowsOf('score_sheets')) {
      const { plays, names } = named(sheet.plays);
      sheet.plays = plays;
      namesIn.set(sheet.match_id, names);
    }
    for (const goal of rowsOf('goals')) goal.combination = namesIn.get(goal.match_id)?.[Number(goal.ordinal)];
    if (namesIn.size > 0) write.run({ id, steps: JSON.stringify(steps) });
  }
}
