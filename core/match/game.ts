import { seededRandom } from '../random.ts';
import { Camera } from './camera.ts';
import { type Controls, restingControls } from './controls.ts';
import type { MatchEvent, Surface } from './events.ts';
import { aimShot } from './hands/assisted-aim.ts';
import { flickLines } from './hands/flick.ts';
import { Hands } from './hands/hands.ts';
import type { Circle } from './physics/circle.ts';
import type { Figure } from './physics/figure.ts';
import type { Puck } from './physics/puck.ts';
import { Table } from './physics/table.ts';
import { FRACTION, shortTurn } from './plane.ts';
import type { MatchRecord } from './record.ts';
import { holderOf } from './referee/possession.ts';
import { Referee } from './referee/referee.ts';
import { Rink } from './rink.ts';
import { type BySeat, bySeat, type Partner, partnerOf, type SeatName, shareOf, sideAt } from './seats.ts';
import type { MatchSetup } from './setup.ts';
import { type BySlot, SIDES } from './sides.ts';
import type { AimLine } from './stroke.ts';
import { STEPS_PER_TICK, stepsIn } from './time.ts';
import type { Aim, MatchView, Pose } from './view.ts';

/** Softer contacts make no sound, in units a second. */
const AUDIBLE = 40;
/** Contacts this close together are heard as one, unless the later is much the harder. */
const RATTLE = stepsIn(0.02);
/** A figure that moves into the puck faster than this has played it, in units a second. */
const PLAYED = 150;
/** Where each figure waits for a face-off, in units along its slot. The centres wait at the back. */
const FACE_OFF_PLACES: BySlot<number> = { G: 70, LD: 400, RD: 260, C: 0, LW: 30, RW: 120 };
const RESTING = restingControls();
const NO_EVENTS: readonly MatchEvent[] = [];

/** The table, both sides' hands and the referee, stepped together. A match and the practice table are each one. */
export class Game {
  readonly view: MatchView;
  readonly rink: Rink;
  readonly referee: Referee;
  readonly hands: BySeat<Hands>;
  /** The second seat of each side that plays doubles. */
  private readonly partners: readonly Partner[];
  private readonly seated: readonly Hands[];
  private readonly table: Table;
  private readonly camera: Camera;
  private readonly poses: Pose[];
  private events: MatchEvent[] = [];
  private seenDisturbances = 0;
  private rattlesUntil = 0;
  private lastHitSpeed = FRACTION;

  constructor(seed: number, setup: MatchSetup | null, record: MatchRecord) {
    this.table = new Table({
      touched: (circle, before, speed) => this.touched(circle, before, speed),
      bounced: (surface, speed) => this.sound(surface, speed, null),
    });
    this.camera = new Camera(this.table);
    this.rink = new Rink(this.table, seededRandom(seed));
    const doubles = setup?.doubles ?? [];
    const tell = (event: MatchEvent): number => this.events.push(event);
    this.hands = bySeat(
      (seat) => new Hands(this.rink, sideAt(seat), shareOf(seat, doubles.includes(sideAt(seat))), tell),
    );
    this.partners = doubles.map(partnerOf);
    this.seated = [...SIDES, ...this.partners].map((seat) => this.hands[seat]);
    const hooks = {
      emit: tell,
      lineUp: () => this.restart(),
      clip: () => this.camera.clip(),
    };
    this.referee = new Referee(this.rink, hooks, setup, record);
    for (const figure of this.table.figures) {
      figure.rate(setup?.ratings?.[figure.side][figure.slot] ?? null);
      figure.place(FACE_OFF_PLACES[figure.slot], readyAngle(figure));
    }
    this.poses = this.table.figures.map(() => ({ x: FRACTION, y: FRACTION, angle: FRACTION }));
    this.view = {
      phase: 'faceOff',
      seconds: FRACTION,
      overtime: false,
      score: this.referee.score,
      puck: { x: FRACTION, y: FRACTION },
      puckVelocity: { x: FRACTION, y: FRACTION },
      figures: this.poses,
      driven: bySeat(() => 'C'),
      second: bySeat(() => 'G'),
      strokes: bySeat((seat) => this.hands[seat].standard.view),
      holder: null,
    };
    this.show();
  }

  step(home: Controls, away: Controls, others?: Partial<Record<Partner, Controls>>): readonly MatchEvent[] {
    const { rink, table, referee, hands, partners } = this;
    if (referee.phase === 'over') return NO_EVENTS;
    hands.home.read(home, referee.phase === 'live');
    hands.away.read(away, referee.phase === 'live');
    for (const seat of partners) hands[seat].read(others?.[seat] ?? RESTING, referee.phase === 'live');
    if (referee.phase === 'live') {
      if (rink.now % STEPS_PER_TICK === 0 || table.disturbances !== this.seenDisturbances) rink.holder = holderOf(rink);
      this.seenDisturbances = table.disturbances;
      hands.home.play(home);
      hands.away.play(away);
      for (const seat of partners) hands[seat].play(others?.[seat] ?? RESTING);
      table.step();
      this.camera.shoot();
    } else if (referee.phase === 'whistle') {
      for (const figure of table.figures) figure.drive(0, 0);
      table.step();
    } else this.lineUp();
    rink.endStep();
    referee.step();
    this.show();
    const { events } = this;
    if (events.length === 0) return NO_EVENTS;
    this.events = [];
    return events;
  }

  aim(seat: SeatName, controls: Controls): Aim | null {
    const { assisted: stick, driven } = this.hands[seat];
    const { puck } = this.table;
    if (this.rink.holder !== driven.figure) return null;
    const pass = stick.stroke?.pass ?? stick.passFor(driven.figure, puck, controls);
    return {
      pass: pass && { receiver: pass.receiver, via: pass.route === 'straight' ? null : pass.target, to: pass.arrival },
      shot: aimShot(this.table, sideAt(seat), driven.figure.slot, puck, controls),
    };
  }

  aimLines(seat: SeatName): AimLine[] {
    const { standard, driven, way } = this.hands[seat];
    if (way === 'assisted' || this.referee.phase !== 'live') return [];
    return way === 'rods' ? flickLines(driven.figure, this.table.puck) : standard.aimLines(driven.figure);
  }

  /** Forgets the play so far. */
  restart(): void {
    for (const hands of this.seated) hands.reset();
    this.camera.restart();
  }

  show(): void {
    const { view, referee, table, poses } = this;
    view.phase = referee.phase;
    view.seconds = referee.seconds;
    view.overtime = referee.overtime;
    view.puck.x = table.puck.x;
    view.puck.y = table.puck.y;
    view.puckVelocity.x = table.puck.vx;
    view.puckVelocity.y = table.puck.vy;
    view.driven.home = this.hands.home.driven.figure.slot;
    view.driven.away = this.hands.away.driven.figure.slot;
    view.second.home = this.hands.home.handles.second.figure.slot;
    view.second.away = this.hands.away.handles.second.figure.slot;
    for (const seat of this.partners) {
      view.driven[seat] = this.hands[seat].driven.figure.slot;
      view.second[seat] = this.hands[seat].handles.second.figure.slot;
    }
    view.holder = this.rink.holder?.identity ?? null;
    for (const figure of table.figures) {
      const pose = poses[figure.index];
      if (!pose) continue;
      pose.x = figure.x;
      pose.y = figure.y;
      pose.angle = figure.angle;
    }
  }

  private lineUp(): void {
    for (const figure of this.table.figures) {
      const facing = figure.angle + shortTurn(readyAngle(figure) - figure.angle);
      figure.drive(figure.speedTowards(FACE_OFF_PLACES[figure.slot]), figure.spinTowards(facing) / 4);
    }
    for (const hands of this.seated) hands.wait();
  }

  private touched(circle: Circle, before: Puck, speed: number): void {
    const { figure } = circle;
    let wasPlanned = false;
    for (const hands of this.seated) wasPlanned = hands.touched(figure, speed) || wasPlanned;
    for (const seat of this.partners) {
      const [first, partner] = [this.hands[sideAt(seat)], this.hands[seat]];
      first.takePassFrom(partner);
      partner.takePassFrom(first);
    }
    const movedIn = figure.slot !== 'G' && circle.vx * circle.normalX + circle.vy * circle.normalY > PLAYED;
    this.rink.toucher = figure;
    this.referee.touched(figure, before, wasPlanned || movedIn);
    this.sound(circle.part, speed, figure);
  }

  private sound(surface: Surface, speed: number, figure: Figure | null): void {
    const { now } = this.rink;
    if (speed < AUDIBLE || (now < this.rattlesUntil && speed < 2 * this.lastHitSpeed)) return;
    this.rattlesUntil = now + RATTLE;
    this.lastHitSpeed = speed;
    const { x, y } = this.table.puck;
    this.events.push({ kind: 'hit', surface, x, y, speed, side: figure?.side ?? null, slot: figure?.slot ?? null });
  }
}

function readyAngle({ side }: Figure): number {
  return side === 'home' ? 0 : Math.PI;
}
