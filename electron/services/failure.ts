import { ZodError } from 'zod';
import { Refusal } from '../../core/refusal.ts';
import type { Phrase } from '../../core/text/translate.ts';

/** The cause of any failure, in words for the user. */
export function causeOf(error: unknown): Phrase {
  if (error instanceof Refusal) return error;
  const issue = error instanceof ZodError ? error.issues[0] : undefined;
  if (issue) {
    const field = issue.path.findLast((part) => typeof part === 'string') ?? 'name';
    return issue.code === 'too_big' && issue.origin === 'string'
      ? { key: 'app.error.tooLong', values: { field, limit: Number(issue.maximum) } }
      : { key: 'app.error.invalid', values: { field, cause: issue.message } };
  }
  return { key: 'app.error.unexpected', values: { cause: error instanceof Error ? error.message : String(error) } };
}
