import { memo, type ReactElement } from 'react';
import { type PictureProps, PictureView } from './PictureView.tsx';
import { type BadgedTeam, badgePicture } from './pictures/badge.ts';

interface TeamBadgeProps extends PictureProps {
  team: BadgedTeam;
}

function Badge({ team, ...view }: TeamBadgeProps): ReactElement {
  return <PictureView picture={badgePicture(team)} {...view} />;
}

/** A nation's flag or a club's crest, in the same square. A desk shows a hundred, and each result brings their teams anew. */
export const TeamBadge = memo(Badge, (before, now) => JSON.stringify(before) === JSON.stringify(now));
