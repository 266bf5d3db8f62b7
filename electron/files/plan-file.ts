import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../../core/refusal.ts';
import { parsePlan } from '../../core/tournament/plan/check.ts';
import type { Plan } from '../../core/tournament/plan/plan.ts';

const MAX_BYTES = 1_000_000;

export async function readPlanFile(file: string): Promise<Plan> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error: Error) => {
    throw new Refusal('plan.refusal.unreadable', { file, cause: error.message });
  });
  if (bytes.length > MAX_BYTES) throw new Refusal('plan.refusal.tooLarge', { file });
  // PowerShell's > writes UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Refusal('plan.refusal.notJson', { file, cause: (error as Error).message });
  }
  return parsePlan(data);
}

/** A line for each phase, as people write it. */
export function planText({ rules, phases }: Plan): string {
  const line = (value: unknown): string => JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  const heading = rules ? `  "rules": ${line(rules)},\n` : '';
  return `{\n${heading}  "phases": [\n${phases.map((phase) => `    ${line(phase)}`).join(',\n')}\n  ]\n}\n`;
}
