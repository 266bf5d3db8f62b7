/** The letters that each hockey nation adds to the Latin alphabet. A name keeps to one such set. */
const ACCENTS = [
  'àâçéèêëîïôùûüÿœ', // French
  'äöüßé', // German
  'åäöéüšž', // Swedish and Finnish
  'æøåéöä', // Danish and Norwegian
  'áéíóúüñçãõâêô', // Spanish and Portuguese
  'àèéìòù', // Italian
  'áðéíóúýþæö', // Icelandic
  'áäčďéěíľňóôřšťúůýž', // Czech and Slovak
  'ąćęłńóśźż', // Polish
  'áéíóöőúüű', // Hungarian
  'čćđšž', // Slovene and Croatian
  'ăâîşţ', // Romanian
];
const SPELLINGS = [/^[а-яёіїєґў]+$/i, ...ACCENTS.map((accents) => new RegExp(`^(?=.*[a-z])[a-z${accents}]+$`, 'i'))];

/** Splits at what is punctuation in every code page, and keeps the words that depend on the encoding. */
export function accentedWordsOf(text: string): string[] {
  const words = text.split(/[^A-Za-z\u0080-\uffff]|[\s’‘“”„«»–—…№°·•©®™€]/);
  return [...new Set(words.filter((word) => /[\u0080-\uffff]/.test(word)))];
}

/** "Jiří" and "Иван" can be names; "Jiøí" and "Èâàí", the same bytes in another code page, cannot. */
export function isSpelledLikeAName(word: string): boolean {
  return SPELLINGS.some((spelling) => spelling.test(word)) && !/^\p{Ll}\p{Lu}|[a-z](?![A-Z])\p{Lu}/u.test(word);
}
