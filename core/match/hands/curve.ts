import { FRACTION } from '../plane.ts';
/** The smoothest motion from one place and rate to another in a given time: a cubic. A backswing comes of itself. */
export class Curve {
  private start = FRACTION;
  private rate = FRACTION;
  private square = FRACTION;
  private cube = FRACTION;
  private seconds = FRACTION;

  join(start: number, startRate: number, end: number, endRate: number, seconds: number): void {
    const meanRate = (end - start) / seconds;
    this.start = start;
    this.rate = startRate;
    this.square = (3 * meanRate - 2 * startRate - endRate) / seconds;
    this.cube = (startRate + endRate - 2 * meanRate) / (seconds * seconds);
    this.seconds = seconds;
  }

  clone(): Curve {
    return Object.assign(new Curve(), this);
  }

  at(seconds: number): number {
    return this.start + seconds * (this.rate + seconds * (this.square + seconds * this.cube));
  }

  rateAt(seconds: number): number {
    return this.rate + seconds * (2 * this.square + 3 * seconds * this.cube);
  }

  get hardestAcceleration(): number {
    return Math.max(Math.abs(2 * this.square), Math.abs(2 * this.square + 6 * this.cube * this.seconds));
  }

  keepsTo(topRate: number, topAcceleration: number): boolean {
    if (this.hardestAcceleration > topAcceleration) return false;
    const fastest = -this.square / (3 * this.cube);
    return !(fastest > 0 && fastest < this.seconds) || Math.abs(this.rateAt(fastest)) <= topRate;
  }

  staysWithin(least: number, most: number): boolean {
    const root = Math.sqrt(this.square * this.square - 3 * this.cube * this.rate);
    for (let sign = -1; sign <= 1; sign += 2) {
      const turning = (sign * root - this.square) / (3 * this.cube);
      if (turning > 1e-6 && turning < this.seconds && (this.at(turning) < least || this.at(turning) > most))
        return false;
    }
    return true;
  }
}
