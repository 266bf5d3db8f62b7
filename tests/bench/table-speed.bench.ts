// What a 2 ms step costs, beside stock Matter.js and planck.
//
// Method: three tables play one script, in which all twelve figures slide and spin without pause and the puck is sent
// off from centre ice at 2000 units a second, every second. The baseline is Matter.js's Engine.update with its own
// resolver: boards of 4 straights and 24 corner pieces, two cages with posts, and 24 static circles moved with
// setPosition. planck has the same table, with kinematic figures and a bullet. The whole match is hard against hard for
// five minutes, with referee, statistics and goal clips, divided by its steps. All take turns over seven rounds after one
// to warm up; each figure is the median round's CPU time.
import Matter from 'matter-js';
import { Chain, Circle, World } from 'planck';
import { Table } from '../../core/match/physics/table.ts';
import { simulateMatch } from '../../core/match/simulate.ts';
import { STEPS_PER_TICK } from '../../core/match/time.ts';
import { percentile, report } from './report.ts';

const STEPS = 20_000;
const ROUNDS = 7;
const SPIN = 8;

const silence = { touched() {}, bounced() {} };
const tracks = new Table(silence).figures.map((figure) => figure.track);
const alongAt = (index: number, step: number) => (tracks[index].length * (1 + Math.sin(step / 200 + index))) / 2;
const kickAt = (step: number) => (step % 500 === 0 ? { x: 2000 * Math.cos(step), y: 2000 * Math.sin(step) } : null);

const outline = [0, 1, 2, 3].flatMap((corner) =>
  Array.from({ length: 7 }, (_, piece) => {
    const angle = ((corner + piece / 6) * Math.PI) / 2;
    const [x, y] = [corner === 0 || corner === 3 ? 524 : -524, corner < 2 ? 198 : -198];
    return { x: x + 186 * Math.cos(angle), y: y + 186 * Math.sin(angle) };
  }),
);

function ourTable() {
  const table = new Table(silence);
  return (step: number) => {
    const kick = kickAt(step);
    if (kick) table.placePuck({ x: 0, y: 0 }, kick);
    for (const figure of table.figures) figure.drive((alongAt(figure.index, step) - figure.along) / 0.02, SPIN);
    table.step();
  };
}

function stockMatter() {
  const { Bodies, Body, Composite, Engine } = Matter;
  const engine = Engine.create({ gravity: { x: 0, y: 0 } });
  const still = { isStatic: true };
  const boards = outline.map((from, index) => {
    const to = outline[(index + 1) % outline.length];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const [x, y] = [(from.x + to.x) / 2 + 20 * Math.sin(angle), (from.y + to.y) / 2 - 20 * Math.cos(angle)];
    return Bodies.rectangle(x, y, Math.hypot(to.x - from.x, to.y - from.y), 40, { ...still, angle });
  });
  const cages = [-1, 1].flatMap((end) => [
    Bodies.rectangle(562 * end, 0, 10, 160, still),
    ...[-80, 80].flatMap((y) => [Bodies.rectangle(522 * end, y, 80, 10, still), Bodies.circle(482 * end, y, 5, still)]),
  ]);
  const figures = tracks.map(() => [Bodies.circle(0, 0, 25, still), Bodies.circle(0, 0, 5, still)]);
  const puck = Bodies.circle(0, 0, 21, { restitution: 0.6, friction: 0, frictionAir: 0.015 });
  Composite.add(engine.world, [...boards, ...cages, ...figures.flat(), puck]);
  return (step: number) => {
    const kick = kickAt(step);
    if (kick) {
      Body.setPosition(puck, { x: 0, y: 0 });
      Body.setVelocity(puck, { x: kick.x / 60, y: kick.y / 60 });
    }
    const angle = SPIN * step * 0.002;
    figures.forEach(([body, blade], index) => {
      const axis = tracks[index].beside(alongAt(index, step), 0);
      Body.setPosition(body, axis, true);
      Body.setPosition(blade, { x: axis.x + 55 * Math.cos(angle), y: axis.y + 55 * Math.sin(angle) }, true);
    });
    Engine.update(engine, 2);
  };
}

function planckTable() {
  const scale = 0.02;
  const scaled = ({ x, y }) => ({ x: x * scale, y: y * scale });
  const world = new World({ gravity: { x: 0, y: 0 } });
  const rink = world.createBody();
  rink.createFixture(new Chain(outline.map(scaled), true));
  for (const end of [-1, 1]) {
    const cage = [482, 562, 562, 482].map((x, index) => scaled({ x: x * end, y: index < 2 ? 80 : -80 }));
    rink.createFixture(new Chain(cage));
    for (const post of [cage[0], cage[3]]) rink.createFixture(new Circle(post, 5 * scale));
  }
  const figures = tracks.map((track) => {
    const body = world.createKinematicBody({ position: scaled(track.beside(0, 0)), angularVelocity: SPIN });
    body.createFixture(new Circle(25 * scale));
    body.createFixture(new Circle({ x: 55 * scale, y: 0 }, 5 * scale));
    return body;
  });
  const puck = world.createDynamicBody({ bullet: true, linearDamping: 0.9 });
  puck.createFixture(new Circle(21 * scale), { density: 1, friction: 0, restitution: 0.6 });
  return (step: number) => {
    const kick = kickAt(step);
    if (kick) {
      puck.setPosition({ x: 0, y: 0 });
      puck.setLinearVelocity(scaled(kick));
    }
    figures.forEach((body, index) => {
      const [to, from] = [scaled(tracks[index].beside(alongAt(index, step), 0)), body.getPosition()];
      body.setLinearVelocity({ x: (to.x - from.x) / 0.02, y: (to.y - from.y) / 0.02 });
    });
    world.step(0.002);
  };
}

/** Each gives the number of steps that it took. */
const scripted = (step: (count: number) => void) => () => {
  for (let count = 0; count < STEPS; count++) step(count);
  return STEPS;
};

function wholeMatch(seed: number) {
  const hard = { level: 'hard', style: 'balanced' } as const;
  let ticks = 0;
  simulateMatch({ seed, minutes: 5, needsWinner: false, ratings: null }, { home: hard, away: hard }, () => ticks++);
  return ticks * STEPS_PER_TICK;
}

const runs = [scripted(stockMatter()), scripted(ourTable()), wholeMatch, scripted(planckTable())];
const rounds = Array.from({ length: ROUNDS + 1 }, (_, round) =>
  runs.map((run) => {
    const start = process.cpuUsage();
    const steps = run(round);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / steps;
  }),
).slice(1);
const [baseline, table, match, planck] = runs.map((_, index) =>
  percentile(
    rounds.map((round) => round[index]),
    0.5,
  ),
);
const cost = (microseconds: number) =>
  `${microseconds.toFixed(2)} µs, ${(microseconds / baseline).toFixed(2)} of baseline`;

report('a step of stock Matter.js (the baseline)', `${baseline.toFixed(2)} µs`);
report('a step of our table', cost(table), { text: 'at most 0.6', met: table <= 0.6 * baseline });
report('a step of a whole match, hard v hard', cost(match), { text: 'at most 1.5', met: match <= 1.5 * baseline });
report('a step of planck', cost(planck));
