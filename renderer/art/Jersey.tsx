import type { ReactElement } from 'react';
import type { Kit } from '../../core/teams/kit.ts';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { jerseyPicture } from './pictures/jersey.ts';

interface JerseyProps extends PictureProps {
  kit: Kit;
  number?: number | null;
}

export function Jersey({ kit, number = null, ...view }: JerseyProps): ReactElement {
  return <PictureView picture={jerseyPicture(kit, number)} {...view} />;
}
