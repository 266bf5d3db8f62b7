/** Letters whose accent is no separate mark in Unicode. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** The form in which names are compared and searched: case, accents, spacing and the kind of apostrophe do not count. */
export function fold(text: string): string {
  return (
    text
      .replace(/[’‘ʼ`´]/g, "'")
      .normalize('NFKD')
      .toLowerCase()
      // Й is a letter of its own, not an accented И.
      .replaceAll('и\u0306', 'й')
      .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
      .replace(/[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(/\s+/g, ' ')
      .trim()
  );
}
