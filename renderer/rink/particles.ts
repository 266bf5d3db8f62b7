import type { Point } from '../../core/match/geometry.ts';
import { faceAlong, type Viewport } from './viewport.ts';

const POOL_SIZE = 220;

/** How one kind of burst flies. Lengths are in table units and times in seconds. */
export interface Burst {
  shape: 'chip' | 'ribbon' | 'ring';
  size: number;
  life: number;
  speed: number;
  /** The share of its speed that a particle loses in a second, as a rate. */
  drag: number;
  /** The fan of directions, in radians. */
  spread: number;
}

interface Particle extends Point {
  burst: Burst | null;
  colour: string;
  heading: number;
  speed: number;
  age: number;
  life: number;
}

export interface Particles {
  emit(burst: Burst, from: Point, heading: number, colour: string): void;
  advance(seconds: number): void;
  paint(context: CanvasRenderingContext2D, viewport: Viewport): void;
}

/** A fixed pool: when it is full, a new particle takes the place of the oldest. */
export function createParticles(): Particles {
  const pool = Array.from(
    { length: POOL_SIZE },
    (): Particle => ({ burst: null, colour: '', x: 0, y: 0, heading: 0, speed: 0, age: 0, life: 0 }),
  );
  let next = 0;
  return {
    emit(burst, from, heading, colour) {
      const particle = pool[next];
      next = (next + 1) % POOL_SIZE;
      if (!particle) return;
      particle.burst = burst;
      particle.colour = colour;
      particle.x = from.x;
      particle.y = from.y;
      particle.heading = heading + (Math.random() - 0.5) * burst.spread;
      particle.speed = burst.speed * (0.15 + 0.85 * Math.random());
      particle.age = 0;
      particle.life = burst.life * (0.7 + 0.3 * Math.random());
    },
    advance(seconds) {
      for (const particle of pool) {
        if (!particle.burst) continue;
        particle.x += Math.cos(particle.heading) * particle.speed * seconds;
        particle.y += Math.sin(particle.heading) * particle.speed * seconds;
        particle.speed *= Math.exp(-particle.burst.drag * seconds);
        particle.age += seconds;
        if (particle.age >= particle.life) particle.burst = null;
      }
    },
    paint(context, viewport) {
      for (const particle of pool) if (particle.burst) paintParticle(context, viewport, particle, particle.burst);
      context.globalAlpha = 1;
    },
  };
}

function paintParticle(
  context: CanvasRenderingContext2D,
  viewport: Viewport,
  particle: Particle,
  { shape, size }: Burst,
): void {
  const { age, life, heading, colour } = particle;
  const spent = age / life;
  // Its own life makes each particle tumble at its own rate.
  const tumble = heading * 40 + age * life * 3;
  faceAlong(context, viewport, particle, tumble);
  if (shape === 'ring') {
    context.globalAlpha = 1 - spent;
    context.strokeStyle = colour;
    context.lineWidth = 6 * (1 - spent);
    context.beginPath();
    context.arc(0, 0, size * Math.sqrt(spent), 0, 2 * Math.PI);
    context.stroke();
    return;
  }
  const height = shape === 'ribbon' ? size * 0.6 * Math.cos(tumble * 1.7) : size;
  context.globalAlpha = Math.min(1, 3 * (1 - spent));
  context.fillStyle = colour;
  context.fillRect(-size / 2, -height / 2, size, height);
}
