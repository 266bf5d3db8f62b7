import { fold } from '../text/fold.ts';
import { isBlank } from './cells.ts';
import { SCORE, withoutScores } from './marks.ts';
import type { Row } from './row.ts';
import { isNumber, isScore } from './values.ts';
import { wordKey } from './words.ts';

/** Everyone down the side and again along the top, with each game where a row meets a column. */
export interface CrossTable {
  header: Row;
  /** The column that has the names, and each entrant's own. */
  names: number;
  opponents: number[];
  rows: Row[];
}

const SEARCHED_ROWS = 10;
const SEARCHED_COLUMNS = 4;

/** The top may repeat the names, cut them short, or number them. */
export function crossTableIn(all: readonly Row[]): CrossTable | undefined {
  for (const [at, header] of all.slice(0, SEARCHED_ROWS).entries()) {
    for (let names = 0; names < SEARCHED_COLUMNS; names += 1) {
      const below = all.slice(at + 1, at + 1 + header.cells.length);
      const first = header.cells.findIndex(
        (text, index) => index > names && standsFor(text, below[0]?.cells[names], 0),
      );
      const end = below.findIndex(
        ({ cells }, place) => !standsFor(header.cells[first + place] ?? '', cells[names], place),
      );
      const rows = first < 0 ? [] : below.slice(0, end < 0 ? undefined : end);
      const games = rows.flatMap(({ cells }, place) =>
        cells.slice(first, first + rows.length).filter((_, other) => other !== place),
      );
      const playsItself = rows.some(({ cells }, place) => isScore(cells[first + place] ?? ''));
      if (rows.length > 1 && !playsItself && games.some(isScore))
        return { header, names, opponents: rows.map((_, place) => first + place), rows };
    }
  }
  return undefined;
}

function standsFor(heading: string, name = '', place = 0): boolean {
  if (isNumber(name) || !name) return false;
  if (isNumber(heading)) return Number.parseInt(heading, 10) === place + 1;
  const key = wordKey(heading);
  const initials = fold(name).replace(/(\S)\S* ?/g, '$1');
  return key !== '' && (wordKey(name).includes(key) || initials === key);
}

/**
 * Its games as rows of host, visitor and score. Where the two halves mirror each other they are one game, and where
 * they mostly do not, a game at home and one away. `odd` are the cells that break a mirror.
 */
export function gamesAcross({ names, opponents, rows }: CrossTable): {
  games: Row[];
  odd: [Row, Row][];
  isMirrored: boolean;
} {
  const scoresAt = (row: Row, place: number): string[] => {
    const text = row.cells[opponents[place] ?? -1] ?? '';
    if (isBlank(text) || /^[-:xх×* ]+$/i.test(text)) return [];
    // Both meetings of a pair may share a cell.
    return text.includes('(') ? [text] : text.split(/(?<=[-:–]\s?\d{1,2}\D{0,6})[ ,;/]+(?=\d{1,2} ?[-:–])/);
  };
  const pairs = rows.flatMap((row, place) =>
    rows.slice(place + 1).map((other, after) => ({
      row,
      other,
      above: scoresAt(row, place + 1 + after),
      below: scoresAt(other, place),
    })),
  );
  const both = pairs.filter(({ above, below }) => above.length > 0 && below.length > 0);
  const goals = (texts: string[], order: number[]): string =>
    texts.map((text) => order.map((side) => Number(SCORE.exec(text)?.[side]))).join();
  const broken = both.filter(({ above, below }) => goals(above, [1, 2]) !== goals(below, [2, 1]));
  const isMirrored = broken.length * 2 < both.length;
  const listed = (host: Row, visitor: Row, scores: string[]): Row[] =>
    scores.map((score) => ({
      number: host.number,
      cells: [host.cells[names] ?? '', visitor.cells[names] ?? '', score],
    }));
  const games = pairs.flatMap(({ row, other, above, below }) => {
    if (above.length + below.length === 0) return listed(row, other, ['']);
    if (!isMirrored || above.length === 0) return [...listed(row, other, above), ...listed(other, row, below)];
    return listed(
      row,
      other,
      above.map((score, at) => (withoutScores(score) ? score : `${score} ${withoutScores(below[at] ?? '')}`.trim())),
    );
  });
  return { games, odd: isMirrored ? broken.map(({ row, other }) => [row, other]) : [], isMirrored };
}
