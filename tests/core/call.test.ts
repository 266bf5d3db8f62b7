import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { answerIn, packedAnswer, takes } from '../../core/api/call.ts';

const long = takes(z.void()).givesLong();
const replyOf = (value) => ({ ok: true as const, tables: [], ...packedAnswer(long, value) });

async function arrives(value) {
  expect(JSON.stringify(await answerIn(replyOf(value)))).toBe(JSON.stringify(value));
}

test('any long answer arrives as its JSON would', async () => {
  const cell = fc.oneof(fc.constant(undefined), fc.jsonValue({ maxDepth: 2 }));
  const row = fc.record({ id: fc.nat(), cell, ['__proto__']: fc.array(fc.record({ cell })) }, { requiredKeys: ['id'] });
  await fc.assert(fc.asyncProperty(fc.oneof(fc.jsonValue(), fc.array(row)), arrives), { seed: 17, numRuns: 300 });
});

test.each([
  ['no rows', []],
  ['rows with other keys', [{ goals: 1 }, { saves: 2 }]],
  ['a row that lacks a key', [{ goals: 1, saves: 2 }, { goals: 3 }]],
  ['a missing team', [{ team: { id: 1 } }, { team: null }]],
  ['lists of several lengths', [{ assists: ['Дима 🏒', 'Chloé'] }, { assists: [] }, { assists: ['Anna'] }]],
])('a long answer with %s arrives whole', (_name, value) => arrives(value));

test.each([
  [25, false],
  [2500, true],
])('whether frames may be drawn while %i rows are read: %s', async (length, hasPaused) => {
  let pauses = 0;
  await answerIn(replyOf(Array.from({ length }, (_, id) => ({ id }))), async () => pauses++);
  expect(pauses > 0).toBe(hasPaused);
});

test('rows that name the same few teams travel in under a fifth of their size', async () => {
  const teams = ['Finland', 'Sweden'].map((name, id) => ({ id, name, kit: { base: '#ffffff', trim: '#002f6c' } }));
  const rows = Array.from({ length: 1000 }, (_, id) => ({ id, home: teams[id % 2], away: teams[1 - (id % 2)] }));
  await arrives(rows);
  expect(replyOf(rows).json.length).toBeLessThan(JSON.stringify(rows).length / 5);
});
