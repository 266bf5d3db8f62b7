import { memo, type ReactElement } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import type { Picture } from './picture.ts';
import { portraitPicture, type Sitter } from './pictures/portrait.ts';
import { type Subject, useSitter } from './sitters.ts';

const NOT_YET_KNOWN: Picture = { width: 100, height: 100, parts: [] };

export function Portrait({ size, label, className, ...subject }: Subject & PictureProps): ReactElement {
  const sitter = useSitter(subject);
  const view = { size, label, className };
  return sitter ? <Drawn {...sitter} {...view} /> : <PictureView picture={NOT_YET_KNOWN} {...view} />;
}

/** Memoised, because a table of players holds many and is sorted often. */
const Drawn = memo(function Drawn({ size, label, className, ...sitter }: Sitter & PictureProps): ReactElement {
  return <PictureView picture={portraitPicture(sitter)} {...{ size, label, className }} />;
});
