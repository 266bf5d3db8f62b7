import { type ReactNode, useState } from 'react';
import { bySide, type Side } from '../../../core/match/sides.ts';
import type { ScreenParams } from '../../../core/route.ts';
import type { KitName } from '../../../core/settings.ts';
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
import { Corner } from './Corner.tsx';
import { occasionOf } from './occasion.ts';
import { DiscardQuestion, ResumeOffer } from './ResumeOffer.tsx';
import { kitsChosen, wardrobeOf } from './wardrobe.ts';
import './lobby.css';

interface Choices {
  /** In the order that they were chosen. */
  worn: { side: Side; name: KitName }[];
  equalFigures: boolean;
}

/** They outlive the screen, for whoever comes back from the keys or from practice. */
const choicesMade = new WeakMap<MatchSheet, Choices>();

/** Before the first face-off: who plays, with what and in which kit. */
export function Lobby({ sheet, onStart }: { sheet: MatchSheet; onStart(sheet: MatchSheet): void }): ReactNode {
  const { practiceOffered, kits: remembered } = useSettings();
  const people = peopleIn(sheet);
  const [{ worn, equalFigures }, setChoices] = useState(
    choicesMade.get(sheet) ?? {
      worn: people.flatMap((side) => {
        const name = remembered[sheet[side].team.id];
        return name ? { side, name } : [];
      }),
      equalFigures: sheet.equalFigures || people.length === 2,
    },
  );
  const choose = (changed: Partial<Choices>): void => {
    const choices = { worn, equalFigures, ...changed };
    choicesMade.set(sheet, choices);
    setChoices(choices);
  };
  const { data: unlocked = [] } = useApi('unlockedKits', undefined);
  const wardrobes = bySide((side) => wardrobeOf(sheet[side].team.kit, unlocked));
  const kits = kitsChosen(
    sheet,
    worn.map(({ side, name }) => ({ side, kit: wardrobes[side].get(name) })),
  );
  const wear = (side: Side, name: KitName): void => {
    choose({ worn: [...worn.filter((choice) => choice.side !== side), { side, name }] });
    if (people.includes(side)) changeSettings({ kits: { ...remembered, [sheet[side].team.id]: name } });
  };
  const interrupted = useApi('interruptedMatch', undefined);
  const [isAsking, setAsking] = useState(false);
  // The command line, or an earlier visit to this screen, may have decided the game.
  const { error } = useApi('fixtureSheet', { fixtureId: sheet.fixture?.id ?? 0 }, { enabled: sheet.fixture !== null });
  const offersPractice = people.length > 0 && !practiceOffered;
  const start = (): void => {
    if (offersPractice) changeSettings({ practiceOffered: true });
    const dressed = bySide((side) => ({ ...sheet[side], team: { ...sheet[side].team, kit: kits[side] } }));
    onStart({ ...sheet, ...dressed, equalFigures });
  };
  const startOrAsk = async (): Promise<void> => {
    // A quick press on a slow disk must not replace a match without the question.
    const { data } = interrupted.isFetching ? await interrupted.refetch({ cancelRefetch: false }) : interrupted;
    if (data?.resumable && data.record.seconds > 0) setAsking(true);
    else start();
  };
  const corner = (side: Side): ReactNode => (
    <Corner
      sheet={sheet}
      side={side}
      worn={kits[side]}
      wardrobe={wardrobes[side]}
      onWear={(name) => wear(side, name)}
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
      {offersPractice && <PracticeOffer person={sheet.home.person ?? sheet.away.person ?? undefined} />}
      <div className="versus">
        {corner('home')}
        {corner('away')}
      </div>
      <div className="versus-footer">
        {people.length === 2 && (
          <Switch
            label={t('play.match.equalFigures')}
            checked={equalFigures}
            onChange={(on) => choose({ equalFigures: on })}
          />
        )}
        <Button
          look="primary"
          size="large"
          icon={people.length > 0 ? 'play' : 'watch'}
          autoFocus
          disabled={error !== null}
          onClick={startOrAsk}
        >
          {t(people.length > 0 ? 'play.match.start' : 'play.match.watch')}
        </Button>
      </div>
      {isAsking && interrupted.data && (
        <DiscardQuestion
          played={interrupted.data}
          submitLabel={t('play.match.interrupted.discardAndStart')}
          onSubmit={start}
          onClose={() => setAsking(false)}
        />
      )}
    </Screen>
  );
}

function PracticeOffer({ person }: ScreenParams['practice']): ReactNode {
  const practise = (): void => {
    changeSettings({ practiceOffered: true });
    navigate({ screen: 'practice', person });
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
