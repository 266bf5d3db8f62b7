import type { ReactElement } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { type BadgedTeam, badgePicture } from './pictures/badge.ts';

interface TeamBadgeProps extends PictureProps {
  team: BadgedTeam;
}

/** A nation's flag or a club's crest, in the same square. */
export function TeamBadge({ team, ...view }: TeamBadgeProps): ReactElement {
  return <PictureView picture={badgePicture(team)} {...view} />;
}
