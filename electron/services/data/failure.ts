import { ZodError } from 'zod';
import { Refusal } from '../../../core/refusal.ts';
import { UNREADABLE_NAME } from '../../../core/text/readable-name.ts';
import type { Phrase, TextKey } from '../../../core/text/translate.ts';

/** The system's and SQLite's codes for what a user can put right. */
const STORAGE_FAULTS: readonly (readonly [RegExp, TextKey])[] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'app.error.diskFull'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/, 'app.error.readOnly'],
  [/^(EBUSY|SQLITE_BUSY|SQLITE_LOCKED)/, 'app.error.busy'],
  [/^ENOENT/, 'app.error.missing'],
  [/^(ENOTDIR|EEXIST)/, 'app.error.notFolder'],
  [/^EISDIR/, 'app.error.isFolder'],
  [/^(EIO|EFBIG|SQLITE_IOERR)/, 'app.error.diskFault'],
];

/** SQLite's errors name no file, and the system's may name a draft: whatever fails in `work` is put down to `place`. */
export function atPlace<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw Object.assign(error as Error, { dest: place });
  }
}

/** The cause of any failure, in words for the user. A storage fault that names no place is put down to `usualPlace`. */
export function causeOf(error: unknown, usualPlace = ''): Phrase {
  if (error instanceof Refusal) return error;
  const issue = error instanceof ZodError ? error.issues[0] : undefined;
  if (issue) {
    if (issue.message === UNREADABLE_NAME) return { key: 'app.error.unreadableName' };
    const field = issue.path.findLast((part) => typeof part === 'string') ?? 'name';
    return issue.code === 'too_big' && issue.origin === 'string'
      ? { key: 'app.error.tooLong', values: { field, limit: Number(issue.maximum) } }
      : { key: 'app.error.invalid', values: { field, cause: issue.message } };
  }
  const { code = '', path, dest } = Object(error) as { code?: string; path?: string; dest?: string };
  const fault = STORAGE_FAULTS.find(([codes]) => codes.test(code));
  if (fault) return { key: fault[1], values: { place: dest ?? path ?? usualPlace } };
  return { key: 'app.error.unexpected', values: { cause: error instanceof Error ? error.message : String(error) } };
}
