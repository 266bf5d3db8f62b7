// Games from the real table, kept so that a test which is not about the table need not wait for it.
// `node tests/support/recorded-games.ts` records them anew.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { scoreOf } from '../../core/match/record.ts';
import { opponentOf } from '../../core/match/sides.ts';

const FILE = join(import.meta.dirname, 'recorded-games.json.gz');
const RECORDINGS = [
  { count: 8, minutes: 1, needsWinner: false },
  { count: 4, minutes: 1, needsWinner: true },
  { count: 3, minutes: 2, needsWinner: true },
  { count: 4, minutes: 3, needsWinner: true },
  { count: 8, minutes: 5, needsWinner: true },
];

let recorded;

/** So many games between medium computers, each followed by itself with the ends changed. */
export function realGames(count, minutes, needsWinner = true) {
  recorded ??= JSON.parse(gunzipSync(readFileSync(FILE)).toString(), (key, value) =>
    key === 'clip' ? Uint8Array.from(Buffer.from(value, 'base64')) : value,
  );
  const games = recorded.filter((game) => game.minutes === minutes && game.needsWinner === needsWinner);
  assert.ok(games.length >= count, `Only ${games.length} such games are recorded`);
  return games.slice(0, count).flatMap(({ record }) => [record, { ...record, plays: record.plays.map(atOtherEnd) }]);
}

/** A game that fits the sheet, picked by its seed. With a `winner`, one that this side won. */
export function realGameFor({ minutes, needsWinner, seed }, winner = undefined) {
  const { count } = RECORDINGS.find((kind) => kind.minutes === minutes && kind.needsWinner === needsWinner);
  const games = realGames(count, minutes, needsWinner).filter(
    (game) => !winner || scoreOf(game)[winner] > scoreOf(game)[opponentOf(winner)],
  );
  return games[seed % games.length];
}

function atOtherEnd(play) {
  return {
    ...play,
    ...('side' in play && { side: opponentOf(play.side) }),
    ...('x' in play && { x: -play.x, y: -play.y }),
  };
}

if (import.meta.main) {
  const { simulateMatch } = await import('../../core/match/simulate.ts');
  const computer = { level: 'medium', style: 'balanced' } as const;
  const games = RECORDINGS.flatMap(({ count, minutes, needsWinner }) =>
    Array.from({ length: count }, (_, seed) => ({
      minutes,
      needsWinner,
      record: simulateMatch({ seed, minutes, needsWinner, ratings: null }, { home: computer, away: computer }),
    })),
  );
  const json = JSON.stringify(games, (key, value) => (key === 'clip' ? Buffer.from(value).toString('base64') : value));
  writeFileSync(FILE, gzipSync(json));
}
