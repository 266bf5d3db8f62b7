import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Db } from '../../../db/connection.ts';
import { isStored } from '../../../db/rows.ts';
import { tournamentStamps } from '../../../db/tournament-stamps.ts';
import { cacheFolder } from '../../data-folder.ts';

/** Set by the build. What other code worked out may have another shape, or follow other rules. */
const BUILD = process.env.SHAIBU_BUILD ?? 'sources';

export interface Finding<Value> {
  /** Names its file in the cache. */
  name: string;
  /** Gives plain JSON. */
  workOut(tournamentId: number): Value;
  /** For a value that also rests on something beside the tournament's own rows. */
  stillHolds?(value: Value): boolean;
}

type Notes<Value> = Record<string, { stamp: string; value: Value }>;

/** By the finding's name. Reading its file again would take longer than the rest of a screen's query. */
const inMemory = new WeakMap<Db, Map<string, Notes<unknown>>>();

/**
 * A finding for each of many tournaments. Working out hundreds takes seconds, so each is noted in the cache with a stamp
 * of the rows that it came from, and is worked out again as soon as they differ, whichever process changed them.
 */
export function remembered<Value>(db: Db, ids: readonly number[], finding: Finding<Value>): Readonly<Value>[] {
  const { name, workOut, stillHolds = () => true } = finding;
  const file = db.memory ? null : join(cacheFolder(dirname(db.name)), `${name}.json`);
  const findings = inMemory.get(db) ?? new Map<string, Notes<unknown>>();
  const notes = (findings.get(name) ?? {}) as Notes<Value>;
  inMemory.set(db, findings.set(name, notes));
  let filed: Notes<Value> | undefined;
  let hasLearned = false;
  // One read transaction, so that no write falls between a stamp and its value.
  const values = db.transaction(() => {
    const stamps = tournamentStamps(db, ids);
    return ids.map((id, index) => {
      const stamp = `${BUILD} ${stamps[index]}`;
      const holding = (note?: Notes<Value>[string]): typeof note =>
        note?.stamp === stamp && stillHolds(note.value) ? note : undefined;
      let note = holding(notes[id]);
      if (!note) {
        filed ??= file ? readNotes<Value>(file) : {};
        note = holding(filed[id]);
      }
      hasLearned ||= !note;
      notes[id] = note ?? { stamp, value: workOut(id) };
      return notes[id].value;
    });
  })();
  if (file && hasLearned) writeNotes(db, file, { ...filed, ...notes });
  return values;
}

function readNotes<Value>(file: string): Notes<Value> {
  try {
    return { ...JSON.parse(readFileSync(file, 'utf8')) };
  } catch {
    // Missing or cut short: it is only a cache.
    return {};
  }
}

function writeNotes(db: Db, file: string, notes: Notes<unknown>): void {
  const kept = Object.entries(notes).filter(([id]) => isStored(db, 'tournaments', Number(id)));
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(Object.fromEntries(kept)));
  } catch {
    // A full disk must not keep anyone from reading.
  }
}
