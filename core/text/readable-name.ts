export const UNREADABLE_NAME = 'unreadable name';

/** Controls, line breaks, half of a surrogate pair, and the marks that turn the text around them. */
const DISRUPTIVE = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
/** The last is the blank Braille pattern. */
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

export function isReadableName(name: string): boolean {
  return VISIBLE.test(name) && !DISRUPTIVE.test(name);
}
