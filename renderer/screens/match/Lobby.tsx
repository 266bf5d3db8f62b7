import { type ReactNode, useState } from 'react';
import { type BySide, bySide, opponentOf, type Side } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { kitsClash, matchKits } from '../../../core/teams/kit-choice.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { peopleIn } from '../../input/devices.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { kitsOf } from './board.ts';
import { Corner } from './Corner.tsx';
import { ResumeOffer } from './ResumeOffer.tsx';
import { occasionOf } from './wording.ts';
import './lobby.css';

/** Before the first face-off: who plays, with what and in which kit. */
export function Lobby({ sheet, onStart }: { sheet: MatchSheet; onStart(sheet: MatchSheet): void }): ReactNode {
  const { practiceOffered } = useSettings();
  const people = peopleIn(sheet);
  const [equalFigures, setEqualFigures] = useState(sheet.equalFigures || people.length === 2);
  const [kits, setKits] = useState(kitsOf(sheet));
  // The command line, or an earlier visit to this screen, may have decided the game.
  const { error } = useApi('fixtureSheet', { fixtureId: sheet.fixture?.id ?? 0 }, { enabled: sheet.fixture !== null });
  const offersPractice = people.length > 0 && !practiceOffered;
  const start = (): void => {
    if (offersPractice) changeSettings({ practiceOffered: true });
    const dressed = bySide((side) => ({ ...sheet[side], team: { ...sheet[side].team, kit: kits[side] } }));
    onStart({ ...sheet, ...dressed, equalFigures });
  };
  const corner = (side: Side): ReactNode => (
    <Corner
      sheet={sheet}
      side={side}
      worn={kits[side]}
      onWear={(kit) => setKits(withKit(kits, side, kit, sheet[opponentOf(side)].team.kit))}
    />
  );
  const terms = [t('app.minutes', { count: sheet.minutes }), sheet.needsWinner && t('play.match.needsWinner')];
  return (
    <Screen
      title={occasionOf(sheet)}
      subtitle={terms.filter(Boolean).join(' · ')}
      actions={
        people.length > 0 && (
          <Button icon="keyboard" onClick={() => navigate({ screen: 'settings', tab: 'keyboard' })}>
            {t('play.match.rebind')}
          </Button>
        )
      }
    >
      {error && (
        <p className="problem" role="alert">
          {error.message}
        </p>
      )}
      <ResumeOffer insteadOf={sheet} />
      {offersPractice && <PracticeOffer />}
      <div className="versus">
        {corner('home')}
        {corner('away')}
      </div>
      <div className="versus-footer">
        {people.length === 2 && (
          <Switch label={t('play.match.equalFigures')} checked={equalFigures} onChange={setEqualFigures} />
        )}
        <Button
          look="primary"
          size="large"
          icon={people.length > 0 ? 'play' : 'watch'}
          autoFocus
          disabled={error !== null}
          onClick={start}
        >
          {t(people.length > 0 ? 'play.match.start' : 'play.match.watch')}
        </Button>
      </div>
    </Screen>
  );
}

/** Whoever chose last keeps their choice. If the two are too alike, the other side changes to one of its own kits. */
function withKit(kits: BySide<Kit>, side: Side, kit: Kit, othersOwn: Kit): BySide<Kit> {
  const other = kits[opponentOf(side)];
  const { home, away } = matchKits({ home: kit, away: kitsClash(kit, other) ? othersOwn : other });
  return side === 'home' ? { home, away } : { home: away, away: home };
}

function PracticeOffer(): ReactNode {
  const practise = (): void => {
    changeSettings({ practiceOffered: true });
    navigate({ screen: 'practice' });
  };
  return (
    <section className="panel offer" aria-label={t('play.match.firstTime')}>
      <Icon name="stick" />
      <div>
        <h2>{t('play.match.firstTime')}</h2>
        <p className="muted">{t('play.match.firstTimeText')}</p>
      </div>
      <Button onClick={practise}>{t('play.match.practise')}</Button>
      <Button look="quiet" onClick={() => changeSettings({ practiceOffered: true })}>
        {t('play.match.skipPractice')}
      </Button>
    </section>
  );
}
