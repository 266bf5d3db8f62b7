import type { ReactNode } from 'react';
import { pick, seededRandom } from '../../../core/random.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import './celebration.css';

const PIECES = 48;

/** Falls once through the nearest positioned box, in a kit's colours. */
export function Confetti({ kit }: { kit: Kit }): ReactNode {
  const random = seededRandom(PIECES);
  const pieces = Array.from({ length: PIECES }, () => ({
    left: `${100 * random()}%`,
    background: pick(random, [kit.base, kit.trim, kit.accent, 'var(--gold)']),
    animationDelay: `${1.2 * random()}s`,
    animationDuration: `${1.6 + 1.4 * random()}s`,
  }));
  return (
    <div className="confetti" aria-hidden="true">
      {pieces.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
