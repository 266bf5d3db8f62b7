import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import { CODE_PAGES, type Encoding, type Reading } from '../../core/import/request.ts';
import { accentedWordsOf, isSpelledLikeAName } from '../../core/import/spelling.ts';

/** Enough for chardet to see a byte-order mark. */
const MARK_BYTES = 4;
/** A few foreign names do not rule out a code page. */
const LEAST_WELL_SPELLED = 0.8;
const WORDS_WEIGHED = 2000;
const SAMPLE_WORDS = 3;

/**
 * One reading where the encoding is certain, and several where the user has to choose. chardet goes by the letter
 * counts of prose and takes a short Russian or Czech roster for Latin-1, so between code pages the names decide.
 */
export function readingsOf(bytes: Uint8Array): Reading[] {
  const marked = detect(bytes.subarray(0, MARK_BYTES));
  if (marked === 'UTF-16LE' || marked === 'UTF-16BE')
    return [{ encoding: marked.toLowerCase() as Encoding, sample: '' }];
  if (isUtf8(bytes)) return [{ encoding: 'utf-8', sample: '' }];
  const all = CODE_PAGES.map((encoding) => {
    const text = new TextDecoder(encoding).decode(bytes);
    const words = accentedWordsOf(text).slice(0, WORDS_WEIGHED);
    return {
      encoding,
      text,
      words,
      share: words.length > 0 ? words.filter(isSpelledLikeAName).length / words.length : 1,
    };
  });
  const distinct = all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
  const best = Math.max(...distinct.map(({ share }) => share));
  const likely = distinct.filter(({ share }) => share === best || best < LEAST_WELL_SPELLED);
  return likely.map(({ encoding, words }) => {
    const telling = words.filter((word) => !likely.every((other) => other.words.includes(word)));
    return { encoding, sample: telling.slice(0, SAMPLE_WORDS).join(', ').slice(0, 80) };
  });
}
