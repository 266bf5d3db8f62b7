import type { ReactElement } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { logoPicture, markPicture } from './pictures/logo.ts';

interface LogoProps extends PictureProps {
  /** Leaves out the word. */
  markOnly?: boolean;
}

export function Logo({ markOnly = false, ...view }: LogoProps): ReactElement {
  return <PictureView picture={markOnly ? markPicture() : logoPicture()} {...view} />;
}
