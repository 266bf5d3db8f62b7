import { z } from 'zod';

const MAX_PAGE_ROWS = 200;

/** The rows of a long list that a screen shows at once. */
export const pageSchema = z.object({ offset: z.int().nonnegative(), limit: z.int().min(1).max(MAX_PAGE_ROWS) });
export type PageRange = z.infer<typeof pageSchema>;

export function rowsOn<Row>({ offset, limit }: PageRange, rows: readonly Row[]): Row[] {
  return rows.slice(offset, offset + limit);
}
