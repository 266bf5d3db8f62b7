import './home.css';
import { type ReactNode, useEffect, useRef } from 'react';
import type { TournamentSummary } from '../../../core/tournament/view.ts';
import { useApi } from '../../app/api.ts';
import { useIsFirstPictureShown } from '../../app/first-picture.ts';
import { navigate } from '../../app/navigation.ts';
import { onDemand } from '../../app/on-demand.tsx';
import { t } from '../../app/text.ts';
import { Logo } from '../../art/Logo.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { startSixTeams } from '../tournaments/start.ts';

const HeroTable = onDemand(() => import('./HeroTable.tsx'));
const ResumeOffer = onDemand(async () => ({ default: (await import('../match/ResumeOffer.tsx')).ResumeOffer }));

const MORE = [
  { screen: 'tournaments', icon: 'trophy', label: 'app.start.tournaments' },
  { screen: 'history', icon: 'chart', label: 'app.start.history' },
  { screen: 'teams', icon: 'person', label: 'app.start.teams' },
  { screen: 'lockerRoom', icon: 'jersey', label: 'app.start.lockerRoom' },
  { screen: 'practice', icon: 'gamepad', label: 'app.menu.practice' },
  { screen: 'trainer', icon: 'star', label: 'trainer.title' },
  { screen: 'settings', icon: 'settings', label: 'app.menu.settings' },
] as const;

export default function HomeScreen(): ReactNode {
  const { data, isPending } = useApi('unfinishedTournament', undefined);
  // The menu is the way back from every failure, so it shows even if that call fails.
  if (isPending) return null;
  return <Menu unfinished={data} />;
}

function Menu({ unfinished }: { unfinished: TournamentSummary | null | undefined }): ReactNode {
  const ways = useRef<HTMLElement>(null);
  const isUp = useIsFirstPictureShown();
  useEffect(() => {
    ways.current?.querySelector('button')?.focus({ focusVisible: false });
    requestAnimationFrame(() => performance.mark('menu'));
  }, []);
  return (
    <main className="home">
      <div className="home-stage">{isUp && <HeroTable />}</div>
      <header>
        <h1>
          <Logo size={4.6} label="Shaibu" />
        </h1>
        <p className="muted">{t('app.start.tagline')}</p>
      </header>
      <nav className="home-ways" ref={ways} aria-label={t('app.home')}>
        {unfinished && (
          <Way
            first
            icon="play"
            title={t('app.start.continueTournament')}
            hint={t('app.start.progress', {
              name: unfinished.name,
              played: unfinished.played,
              games: unfinished.games,
            })}
            onClick={() => navigate({ screen: 'tournament', tournamentId: unfinished.id })}
          />
        )}
        <Way
          first={!unfinished}
          icon="trophy"
          title={t('app.start.startTournament')}
          hint={t('app.start.sixTeams')}
          onClick={startSixTeams}
        />
        <Way
          icon="stick"
          title={t('app.menu.quickMatch')}
          hint={t('app.start.quickMatchHint')}
          onClick={() => navigate({ screen: 'quickMatch' })}
        />
        <Way
          icon="ladder"
          title={t('app.start.career')}
          hint={t('app.start.careerHint')}
          onClick={() => navigate({ screen: 'careers' })}
        />
        <div className="home-more">
          {MORE.map(({ screen, icon, label }) => (
            <Button key={screen} look="quiet" icon={icon} onClick={() => navigate({ screen })}>
              {t(label)}
            </Button>
          ))}
        </div>
      </nav>
      <div className="home-resume">{isUp && <ResumeOffer />}</div>
    </main>
  );
}

interface WayProps {
  first?: boolean;
  icon: IconName;
  title: string;
  hint: string;
  onClick: () => void;
}

function Way({ first, icon, title, hint, onClick }: WayProps): ReactNode {
  return (
    <button type="button" className="home-way" data-first={first} onClick={onClick}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <small className="truncated">{hint}</small>
      </span>
      <Icon name="forward" />
    </button>
  );
}
