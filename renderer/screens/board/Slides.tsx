import { type ReactNode, useEffect, useState } from 'react';
import { useShortcut } from '../../app/shortcuts.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Fit } from './Fit.tsx';

const SLIDE_SECONDS = 12;

export interface Slide {
  title: string;
  content: ReactNode;
}

interface SlidesProps {
  slides: readonly Slide[];
  /** Stays on the first. */
  held?: boolean;
}

/** One panel that shows each slide in turn. Page Up and Page Down, which a presenter's clicker sends, turn it by hand. */
export function Slides({ slides, held }: SlidesProps): ReactNode {
  const [step, setStep] = useState(0);
  const { length } = slides;
  useEffect(() => {
    const timer = setTimeout(() => setStep(held ? 0 : step + 1), held ? 0 : SLIDE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [step, held]);
  useShortcut(['PageDown', 'PageUp'], (key) => setStep(step + (key === 'PageDown' ? 1 : length - 1)));
  const slide = slides[step % length];
  if (!slide) return null;
  const dots = length > 1 && (
    <span className="tv-dots" aria-hidden>
      {[...slides.keys()].map((index) => (
        <i key={index} data-shown={index === step % length} />
      ))}
    </span>
  );
  return (
    <Panel title={slide.title} actions={dots} className="tv-main">
      <Fit key={step % length}>{slide.content}</Fit>
    </Panel>
  );
}

/** So few runs of like length that none is longer than `most`. */
export function inRuns<Item>(items: readonly Item[], most: number): Item[][] {
  const length = Math.ceil(items.length / Math.ceil(items.length / most));
  return [...Map.groupBy(items, (_, index) => Math.floor(index / length)).values()];
}
