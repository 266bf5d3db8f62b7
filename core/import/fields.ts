import { fold } from '../text/fold.ts';

export const IMPORT_KINDS = ['roster', 'results'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const FIELDS = {
  roster: ['name', 'first_name', 'last_name', 'team', 'number', 'position'],
  results: [
    'home',
    'away',
    'home_goals',
    'away_goals',
    'score',
    'decided',
    'overtime',
    'shootout',
    'date',
    'stage',
    'game',
    'tournament',
    'status',
  ],
} as const satisfies Record<ImportKind, string[]>;
export type Field = (typeof FIELDS)[ImportKind][number];

/** The headers that people use. Where a file has several of them, the earliest here wins. */
const HEADERS: Record<Field, string> = {
  name: 'full name, player name, player, фио, фамилия имя, фамилия и имя, имя и фамилия, имя фамилия, имя игрока, игрок, хоккеист, name, имя',
  first_name: 'first name, given name, forename, first',
  last_name: 'last name, surname, family name, last, фамилия',
  team: 'team, team code, team name, tm, команда, сборная, country, nation, страна, club, клуб',
  number:
    'number, jersey number, shirt number, sweater number, jersey, jersey no, jersey #, shirt, shirt no, игровой номер, номер, no, num, nr, #',
  position: 'position, pos, позиция, амплуа, поз, role',
  home: 'home, home team, team home, host, hosts, хозяева, хозяин, команда хозяев, дома, team 1, team a, команда 1, команда а, player 1, игрок 1',
  away: 'away, away team, team away, visitor, visitors, visiting team, visitor team, road, road team, guest, guests, гости, гость, команда гостей, в гостях, team 2, team b, команда 2, команда б, player 2, игрок 2',
  home_goals:
    'home goals, goals home, home score, score home, home team goals, home team score, hg, голы хозяев, шайбы хозяев, счёт хозяев, голы дома, goals 1, score 1, goals a, score a, голы 1, счёт 1',
  away_goals:
    'away goals, goals away, away score, score away, away team goals, away team score, visitor goals, visitor score, road goals, road score, guest goals, ag, голы гостей, шайбы гостей, счёт гостей, голы в гостях, goals 2, score 2, goals b, score b, голы 2, счёт 2',
  score: 'score, final score, счёт, result, результат',
  decided: 'decided, decided in, decided by, decision, ot/so, исход, от/б, от/бул',
  overtime: 'overtime, ot, extra time, овертайм, от',
  shootout: 'shootout, so, gws, буллиты',
  date: 'date, game date, match date, дата, дата матча, дата игры',
  stage: 'stage, стадия',
  game: 'game',
  tournament: 'tournament, турнир',
  status: 'status, статус',
};

/** "Home Goals", "home_goals" and "HomeGoals:" are one word. */
export function wordKey(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}#]/gu, '');
}

/** Looks up any of the comma-separated words that stand for a meaning. */
export function vocabulary<Meaning extends string>(
  words: Record<Meaning, string>,
): (text: string) => Meaning | undefined {
  const meanings = new Map(
    (Object.keys(words) as Meaning[]).flatMap((meaning) =>
      words[meaning].split(',').map((word) => [wordKey(word), meaning] as const),
    ),
  );
  return (text) => meanings.get(wordKey(text));
}

const HEADER_KEYS = new Map(Object.entries(HEADERS).map(([field, words]) => [field, words.split(',').map(wordKey)]));

export function headerKeysOf(field: Field): string[] {
  return HEADER_KEYS.get(field) ?? [];
}
