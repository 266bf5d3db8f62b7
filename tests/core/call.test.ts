import { expect, test } from 'vitest';
import { z } from 'zod';
import { answerIn, takes } from '../../core/api/call.ts';
import { packedAnswer } from '../../electron/window/packed-answer.ts';

const long = takes(z.void()).givesLong();
const replyOf = (value) => ({ ok: true as const, tables: [], ...packedAnswer(long, value) });

test.each([0, 1, 50, 51, 1234])('a long list of %i rows arrives whole, with pauses in between', async (length) => {
  const rows = Array.from({ length }, (_, id) => ({ id, name: 'Дима 🏒' }));
  let pauses = 0;
  expect(await answerIn(replyOf(rows), async () => pauses++)).toEqual(rows);
  expect(pauses > 0).toBe(length > 50);
});

test('a long answer that is no list arrives whole', async () => {
  const page = { person: 'Chloé', ratings: [1500.5], team: null };
  expect(await answerIn(replyOf(page))).toEqual(page);
});

test('a long list of like rows travels in under a fifth of its size', () => {
  const rows = Array.from({ length: 1000 }, (_, id) => ({ id, home: 'Finland', away: 'Sweden', decided: 'overtime' }));
  const bytes = replyOf(rows).slices.reduce((sum, slice) => sum + slice.buffer.byteLength, 0);
  expect(bytes).toBeLessThan(JSON.stringify(rows).length / 5);
});
