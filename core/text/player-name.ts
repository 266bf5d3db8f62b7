import { standInNumber } from '../teams/stand-ins.ts';
import type { Translate } from './translate.ts';

/** A stand-in is named in the reader's language. */
export function playerName(t: Translate, name: string): string {
  const number = standInNumber(name);
  return number === null ? name : t('rosters.standIn', { number });
}
