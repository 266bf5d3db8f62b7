import { expect, test } from 'vitest';
import { readPeople } from '../../../core/hall/people-list.ts';

const BOTH = [
  { name: 'Anna Berg', club: 'Riga', ranking: 12 },
  { name: 'Bo Lind', club: null, ranking: null },
];

test.each([
  ['typed with commas', 'Anna Berg, Riga, 12\nBo Lind'],
  ['numbered, the ranking first', '1. Anna  Berg; 12; Riga\r\n\r\n2. Bo Lind\r\n'],
  ['pasted with a title and a header', 'Spring Cup\nWR\tPlayer\tClub\n12\tAnna Berg\tRiga\n\tBo Lind\t'],
  ['under a Russian header', 'Игрок;Город;Рейтинг\nAnna Berg;Riga;12\nBo Lind;;'],
])('a list %s gives the same people', (_, text) => expect(readPeople(text)).toEqual(BOTH));
