import { isUtf8 } from 'node:buffer';
import type { Encoding, Reading } from '../../core/import/request.ts';

const BYTE_ORDER_MARKS: Record<string, Encoding> = { fffe: 'utf-16le', feff: 'utf-16be' };
const USUAL: Encoding[] = ['windows-1252', 'windows-1251', 'windows-1250'];
/** By jschardet's names. Where one of these seems likeliest, the user is asked. */
const RARE: Record<string, Encoding> = { 'koi8-r': 'koi8-r', ibm866: 'ibm866', macroman: 'macintosh' };
/** A reading with this share of the best one's confidence is as good. */
const CLOSE_CALL = 0.85;
/** Below this confidence, as with a single short name, so is one with this share. */
const SURE_ENOUGH = 0.045;
const FAR_CALL = 0.5;
const SAMPLE_LETTERS = 40;

/** One reading where the encoding is clear, and several where the user has to choose. */
export async function readingsOf(bytes: Uint8Array): Promise<Reading[]> {
  const file = Buffer.from(bytes);
  const certain = BYTE_ORDER_MARKS[file.toString('hex', 0, 2)] ?? (isUtf8(file) && 'utf-8');
  if (certain) return [{ encoding: certain, sample: '' }];
  // English headings would outvote a short list of names.
  const words = [...new Set(file.toString('latin1').split(/[^a-z\x80-\xff]/i))].filter((word) =>
    /[\x80-\xff]/.test(word),
  );
  const accented = Buffer.from(words.join(' '), 'latin1');
  const { detectAll } = await import('jschardet');
  const guesses = detectAll(accented, { detectEncodings: [...USUAL, ...Object.keys(RARE)], minimumThreshold: 0 });
  const best = guesses[0]?.confidence ?? 0;
  const close = guesses
    .filter(({ confidence }) => confidence >= (best < SURE_ENOUGH ? FAR_CALL : CLOSE_CALL) * best)
    .map(({ encoding }) => String(encoding).toLowerCase());
  const rare = RARE[close[0] ?? ''];
  const likely = rare ? [rare, ...USUAL] : USUAL.filter((name) => close.includes(name) || best === 0);
  return [...Map.groupBy(likely, (encoding) => new TextDecoder(encoding).decode(accented))].map(
    ([text, [encoding = 'windows-1252']]) => ({ encoding, sample: text.slice(0, SAMPLE_LETTERS) }),
  );
}
