import { randomUUID } from 'node:crypto';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refusal } from '../../core/refusal.ts';
import type { TextKey } from '../../core/text/translate.ts';
import { refuseOwnData } from './own-data.ts';

const CAUSES: Record<string, TextKey> = {
  ENOSPC: 'sharing.notSaved.diskFull',
  EDQUOT: 'sharing.notSaved.diskFull',
  EFBIG: 'sharing.notSaved.tooLarge',
  ENOENT: 'sharing.notSaved.noFolder',
  ENOTDIR: 'sharing.notSaved.noFolder',
  EISDIR: 'sharing.notSaved.isFolder',
  EACCES: 'sharing.notSaved.forbidden',
  EROFS: 'sharing.notSaved.forbidden',
  // Windows gives either for a file that Excel has open.
  EPERM: 'sharing.notSaved.inUse',
  EBUSY: 'sharing.notSaved.inUse',
};

type Content = string | Uint8Array | AsyncIterable<string>;

/** Writes the whole file, or leaves what was there as it was and names the cause. */
export async function saveFile(file: string, content: Content): Promise<void> {
  refuseOwnData(file);
  try {
    const old = await stat(file).catch(() => null);
    // A pipe or a device is written to, never replaced.
    if (old && !old.isFile()) return await writeFile(file, content);
    if (old) await access(file, constants.W_OK);
    await replace(old ? await realpath(file) : file, content, old?.mode);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal(CAUSES[code] ?? 'sharing.notSaved.other', { file, cause: message });
  }
}

async function replace(file: string, content: Content, mode?: number): Promise<void> {
  const draft = join(dirname(file), `.shaibu-${randomUUID()}`);
  try {
    await writeFile(draft, content, { mode, flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
