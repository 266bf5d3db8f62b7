import { type ReactElement, useMemo } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import type { Picture } from './picture.ts';
import { portraitPicture } from './pictures/portrait.ts';
import { type Subject, useSitter } from './sitters.ts';

const NOT_YET_KNOWN: Picture = { width: 100, height: 100, parts: [] };

export function Portrait({ size, label, className, ...subject }: Subject & PictureProps): ReactElement {
  const sitter = useSitter(subject);
  const { name, number, kit, goalie, look, photo } = sitter ?? {};
  // biome-ignore lint/correctness/useExhaustiveDependencies: a table holds many and is sorted often, and `sitter` is new each time
  return useMemo(
    () => <PictureView picture={sitter ? portraitPicture(sitter) : NOT_YET_KNOWN} {...{ size, label, className }} />,
    [name, number, kit, goalie, look, photo, size, label, className],
  );
}
