import './stars.css';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';

/** Three for a match's first star, whose `place` is 0, down to one for its third. */
export function StarMarks({ place }: { place: number }): ReactNode {
  return (
    <span className="stars-marks">
      {Array.from({ length: 3 - place }, (_, mark) => (
        <Icon key={mark} name="star" />
      ))}
    </span>
  );
}
