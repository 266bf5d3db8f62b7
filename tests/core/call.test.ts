import { expect, test } from 'vitest';
import { z } from 'zod';
import { answerIn, packedAnswer, takes } from '../../core/api/call.ts';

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
