import { type ReactNode, useState } from 'react';
import type { GoalReplay } from '../../../core/stats/pages.ts';
import { api } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import type { RinkDress } from '../../rink/painter.ts';
import { Button } from '../../ui/Button.tsx';
import { announceSaved } from '../export/save.ts';

interface VideoButtonProps {
  replay: GoalReplay;
  dress: RinkDress;
  title: string;
}

export function VideoButton({ replay: { match, clip }, dress, title }: VideoButtonProps): ReactNode {
  const [isMaking, setMaking] = useState(false);
  const game = `${nameOf(match.teams.home)} ${match.score.home}–${match.score.away} ${nameOf(match.teams.away)}`;
  const make = async (): Promise<Uint8Array<ArrayBuffer>> => {
    const { goalVideo } = await import('./goal-video.ts');
    return goalVideo(clip, dress, [title, [game, match.tournament].filter(Boolean).join(' · ')]);
  };
  const save = (): void => {
    if (isMaking) return;
    setMaking(true);
    announceSaved(async () => api.saveVideo({ name: title, mp4: await make().finally(() => setMaking(false)) }));
  };
  return (
    <Button icon="export" aria-busy={isMaking} onClick={save}>
      {t(isMaking ? 'stats.video.making' : 'stats.video.save')}
    </Button>
  );
}
