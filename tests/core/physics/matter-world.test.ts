import Matter from 'matter-js';
import { afterEach, expect, test, vi } from 'vitest';
import { Table } from '../../../core/match/physics/table.ts';
import { figureIndex } from '../../../core/match/sides.ts';

afterEach(() => vi.restoreAllMocks());

/** Home's centre stands alone at (102, -32), with its blade to its left. */
function tableWithCentre() {
  const met = [];
  const table = new Table({ touched: (circle) => met.push(circle.part), bounced: (surface) => met.push(surface) });
  for (const figure of table.figures) figure.lift(figure.index !== figureIndex('home', 'C'));
  table.figures[figureIndex('home', 'C')].place(200, Math.PI / 2);
  table.step();
  const { composite } = table.world;
  return {
    table,
    composite,
    takeOut(x, y) {
      const bodies = Matter.Query.point(composite.bodies, { x, y });
      expect(bodies).toHaveLength(1);
      Matter.Composite.remove(composite, bodies);
    },
    /** Sends the puck at a point from 60 units off, and gives the first thing that it meets. */
    throwAt(x, y, wayX, wayY) {
      table.placePuck({ x: x - 60 * wayX, y: y - 60 * wayY }, { x: 2000 * wayX, y: 2000 * wayY });
      met.length = 0;
      for (let step = 0; step < 20; step++) table.step();
      return met[0];
    },
  };
}

test('one Matter.js world holds the puck, the 24 circles, the posts, the cages and the boards', () => {
  const kinds = Object.groupBy(tableWithCentre().composite.bodies, ({ label }) => label.split(' ').at(-1));
  expect(Object.fromEntries(Object.entries(kinds).map(([kind, bodies]) => [kind, bodies.length]))).toEqual({
    puck: 1,
    body: 12,
    blade: 12,
    post: 4,
    net: 10,
    boards: 8,
  });
});

const OBSTACLES = [
  ['body', 102, -45, 1, 0],
  ['blade', 102, 30, 1, 0],
  ['net', 562, 0, -1, 0],
  ['boards', 0, 390, 0, 1],
  ['boards', 660, 334, Math.SQRT1_2, Math.SQRT1_2],
];

test.each(OBSTACLES)(
  'the puck passes through a %s at (%i, %i) that is taken out of the world',
  (kind, x, y, ...way) => {
    const { table, takeOut, throwAt } = tableWithCentre();
    expect(throwAt(x, y, ...way)).toBe(kind);
    table.placePuck({ x: -300, y: 0 });
    takeOut(x, y);
    expect(throwAt(x, y, ...way)).toBeUndefined();
    expect((table.puck.x - x) * way[0] + (table.puck.y - y) * way[1]).toBeGreaterThan(15);
  },
);

test('a post that is taken out of the world no longer rings', () => {
  const { table, takeOut, throwAt } = tableWithCentre();
  expect(throwAt(482, 80, 1, 0)).toBe('post');
  table.placePuck({ x: -300, y: 0 });
  takeOut(479, 80);
  expect(throwAt(482, 80, 1, 0)).not.toBe('post');
  expect(table.puck.x).toBeGreaterThan(482);
});

test('the puck touches nothing that Matter.js does not pair it with', () => {
  vi.spyOn(Matter.Collision, 'collides').mockReturnValue(null);
  const { throwAt } = tableWithCentre();
  expect(OBSTACLES.map(([, ...at]) => throwAt(...at))).toEqual(OBSTACLES.map(() => undefined));
});

test('it is Matter.js that moves and slows the puck: with more drag on its body there, the puck stops sooner', () => {
  const [usual, dragged] = [1, 10].map((factor) => {
    const { table, composite } = tableWithCentre();
    composite.bodies.find(({ label }) => label === 'puck').frictionAir *= factor;
    table.placePuck({ x: -300, y: 200 }, { x: 1000, y: 0 });
    while (table.puck.speed > 0) table.step();
    return table.puck.x + 300;
  });
  expect(dragged).toBeLessThan(usual / 2);
});
