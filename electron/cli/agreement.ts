import { Refusal } from '../../core/refusal.ts';
import { gameLine } from '../../core/tournament/game-line.ts';
import { Outdates } from '../services/desk/amend.ts';
import { english, tell } from './terminal.ts';

export const YES = ['--yes', 'set aside the played games that this outdates'] as const;

/** Makes a change. If it outdates played games it lists them, and goes through only with `--yes`. */
export function withAgreement<Value>(yes: boolean | undefined, work: (agreed: boolean) => Value): Value {
  try {
    return work(false);
  } catch (error) {
    if (!(error instanceof Outdates)) throw error;
    const games = error.games.map((outdated) => `  ${gameLine(english, outdated)}`).join('\n');
    if (!yes) throw new Refusal('desk.cli.outdates', { cause: error.message, games });
    const value = work(true);
    tell(english('desk.cli.setAside', { games }));
    return value;
  }
}
