import { memo, type ReactElement } from 'react';
import type { Kit } from '../../core/teams/kit.ts';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { portraitPicture } from './pictures/portrait.ts';

interface PortraitProps extends PictureProps {
  playerId: number;
  kit: Kit;
  goalie?: boolean;
}

/** Memoised, because a table of players holds many and is sorted often. */
export const Portrait = memo(function Portrait({
  playerId,
  kit,
  goalie = false,
  ...view
}: PortraitProps): ReactElement {
  return <PictureView picture={portraitPicture(playerId, kit, goalie)} {...view} />;
});
