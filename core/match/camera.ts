import { encodeClip, SAMPLE_SIZE } from './clip.ts';
import { glide } from './physics/forecast.ts';
import { Puck } from './physics/puck.ts';
import type { Table } from './physics/table.ts';
import { STEP_SECONDS, stepsIn } from './time.ts';

/** A clip shows this much before the goal, and this much of the puck in the net. */
const BUILD_UP = stepsIn(3);
const IN_THE_NET = stepsIn(0.3);

/** Keeps the last seconds of play, for a goal's clip. */
export class Camera {
  private readonly table: Table;
  private readonly film = new Float32Array(BUILD_UP * SAMPLE_SIZE);
  private taken = 0;

  constructor(table: Table) {
    this.table = table;
  }

  restart(): void {
    this.taken = 0;
  }

  shoot(): void {
    this.expose(this.film, (this.taken++ % BUILD_UP) * SAMPLE_SIZE, this.table.puck);
  }

  /** Ends with the puck's way into the net, which has yet to happen but which nothing can now change. */
  clip(): Uint8Array<ArrayBuffer> {
    const before = Math.min(this.taken, BUILD_UP);
    const oldest = ((this.taken - before) % BUILD_UP) * SAMPLE_SIZE;
    const newer = this.film.subarray(oldest, before * SAMPLE_SIZE);
    const samples = new Float32Array((before + IN_THE_NET) * SAMPLE_SIZE);
    samples.set(newer);
    samples.set(this.film.subarray(0, oldest), newer.length);
    const puck = new Puck().copy(this.table.puck);
    for (let sample = before; sample < before + IN_THE_NET; sample++) {
      glide(puck, STEP_SECONDS);
      this.expose(samples, sample * SAMPLE_SIZE, puck);
    }
    return encodeClip(samples);
  }

  private expose(samples: Float32Array, start: number, puck: Puck): void {
    let at = start;
    samples[at] = puck.x;
    samples[at + 1] = puck.y;
    for (const figure of this.table.figures) {
      at += 3;
      samples[at] = figure.x;
      samples[at + 1] = figure.y;
      samples[at + 2] = figure.angle;
    }
  }
}
