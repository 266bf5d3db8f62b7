import type { ReactElement } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { trophyPicture } from './pictures/prizes.ts';

export function Trophy(view: PictureProps): ReactElement {
  return <PictureView picture={trophyPicture()} {...view} />;
}
