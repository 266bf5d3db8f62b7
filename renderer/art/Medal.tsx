import type { ReactElement } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { medalPicture } from './pictures/prizes.ts';

interface MedalProps extends PictureProps {
  /** 1, 2 or 3. */
  place: number;
}

export function Medal({ place, ...view }: MedalProps): ReactElement {
  return <PictureView picture={medalPicture(place)} {...view} />;
}
