import type { ReactElement } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { emblemPicture } from './pictures/emblem.ts';

interface EmblemProps extends PictureProps {
  name: string;
}

/** A tournament's own emblem, which follows from its name. */
export function Emblem({ name, ...view }: EmblemProps): ReactElement {
  return <PictureView picture={emblemPicture(name)} {...view} />;
}
