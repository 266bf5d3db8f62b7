import { statSync } from 'node:fs';

/** The same for every name of one file or folder: through a link, or in other letter case. Null where there is none. */
export function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return null;
  }
}
