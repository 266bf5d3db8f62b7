import type { z } from 'zod';
import { type Settings, settingsSchema, storedSettingsSchema } from '../core/settings.ts';
import { type Db, sql } from './connection.ts';

/** A small value kept outside undo. One that does not fit `schema` counts as missing. */
export function storedValue<Schema extends z.ZodType>(
  db: Db,
  key: string,
  schema: Schema,
): z.output<Schema> | undefined {
  const text = sql<string>(db, 'SELECT value FROM settings WHERE key = :key').pluck().get({ key });
  return text === undefined ? undefined : schema.safeParse(JSON.parse(text)).data;
}

export function storeValue(db: Db, key: string, value: unknown): void {
  sql(db, 'INSERT OR REPLACE INTO settings (key, value) VALUES (:key, :json)').run({
    key,
    json: JSON.stringify(value),
  });
}

export function forgetValue(db: Db, key: string): void {
  sql(db, 'DELETE FROM settings WHERE key = :key').run({ key });
}

export function readSettings(db: Db): Settings {
  return storedValue(db, 'preferences', storedSettingsSchema) ?? settingsSchema.parse({});
}

export function saveSettings(db: Db, settings: Settings): void {
  storeValue(db, 'preferences', settings);
}
