import { fold } from '../text/fold.ts';
import type { MemberFields } from './members.ts';

const HEADINGS: Record<keyof MemberFields, string[]> = {
  name: ['name', 'player', 'person', 'full name', 'имя', 'игрок', 'участник', 'фио', 'фамилия имя'],
  club: ['club', 'city', 'team', 'клуб', 'город', 'команда'],
  ranking: ['ranking', 'rank', 'wr', 'рейтинг', 'место', 'ранг'],
};

const isNumber = (cell: string): boolean => /^#?\d+\.?$/.test(cell);
const rankingIn = (cell = ''): number | null => (isNumber(cell) && Number(cell.replace(/\D/g, ''))) || null;

/**
 * People as typed or pasted, one a line: a name, then a club and a ranking in either order, parted by tabs,
 * semicolons or commas. Numbers in front are left out. A header says which column is which, and what stands above it
 * is a title. One line of three or more names is a list too.
 */
export function readPeople(text: string): MemberFields[] {
  const separator = ['\t', ';'].find((mark) => text.includes(mark)) ?? ',';
  const rows = text
    .split(/\r\n|[\n\r]/)
    .map((line) =>
      line.split(separator).map((cell) =>
        cell
          .replace(/\s+/g, ' ')
          .trim()
          .replace(/^"(.*)"$/, '$1'),
      ),
    )
    .filter((cells) => cells.some(Boolean));
  const columnIn = (cells: readonly string[], field: keyof MemberFields): number =>
    cells.findIndex((cell) => HEADINGS[field].includes(fold(cell)));
  const top = rows.findIndex((cells) => columnIn(cells, 'name') >= 0);
  const header = rows[top];
  if (header)
    return rows.slice(top + 1).flatMap((cells) => {
      const [name, club, ranking] = (['name', 'club', 'ranking'] as const).map(
        (field) => cells[columnIn(header, field)],
      );
      return name ? [{ name, club: club || null, ranking: rankingIn(ranking) }] : [];
    });
  const [only = []] = rows;
  const isOneLineList = rows.length === 1 && only.filter(Boolean).length > 2 && !only.some(isNumber);
  return (isOneLineList ? only.map((name) => [name]) : rows).flatMap((cells) => {
    const first = cells.findIndex((cell) => cell !== '' && !isNumber(cell));
    const rest = cells.slice(first + 1);
    const name = cells[first]?.replace(/^(\d+[.)]|[-•*])\s+/, '');
    const club = rest.find((cell) => cell !== '' && !isNumber(cell)) ?? null;
    return name ? [{ name, club, ranking: rankingIn(rest.find(isNumber)) }] : [];
  });
}
