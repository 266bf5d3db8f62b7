import { type ReactNode, useState } from 'react';
import { SIDES, type Side } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { awayKit } from '../../../core/teams/kit-choice.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { useApi } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { peopleIn } from '../../input/devices.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, Switch } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { kitsOf } from './board.ts';
import { DevicePicker } from './DevicePicker.tsx';
import { ResumeOffer } from './ResumeOffer.tsx';
import { occasionOf, playedBy } from './wording.ts';
import './lobby.css';

/** Before the first face-off: who plays, with what and in which kit. */
export function Lobby({ sheet: given, onStart }: { sheet: MatchSheet; onStart(sheet: MatchSheet): void }): ReactNode {
  const { practiceOffered } = useSettings();
  const people = peopleIn(given);
  const [sheet, setSheet] = useState({ ...given, equalFigures: given.equalFigures || people.length === 2 });
  const wear = (side: Side, kit: Kit): void =>
    setSheet({ ...sheet, [side]: { ...sheet[side], team: { ...sheet[side].team, kit } } });
  const offersPractice = people.length > 0 && !practiceOffered;
  const start = (): void => {
    if (offersPractice) changeSettings({ practiceOffered: true });
    onStart(sheet);
  };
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
      <ResumeOffer insteadOf={given} />
      {offersPractice && <PracticeOffer />}
      <div className="versus">
        {SIDES.map((side) => (
          <Panel key={side} className="versus-side">
            <Corner sheet={sheet} side={side} ownKit={given[side].team.kit} onWear={(kit) => wear(side, kit)} />
          </Panel>
        ))}
      </div>
      <div className="versus-footer">
        {people.length === 2 && (
          <Switch
            label={t('play.match.equalFigures')}
            checked={sheet.equalFigures}
            onChange={(equalFigures) => setSheet({ ...sheet, equalFigures })}
          />
        )}
        <Button look="primary" size="large" icon={people.length > 0 ? 'play' : 'watch'} autoFocus onClick={start}>
          {t(people.length > 0 ? 'play.match.start' : 'play.match.watch')}
        </Button>
      </div>
    </Screen>
  );
}

interface CornerProps {
  sheet: MatchSheet;
  side: Side;
  ownKit: Kit;
  onWear(kit: Kit): void;
}

function Corner({ sheet, side, ownKit, onWear }: CornerProps): ReactNode {
  const { team, person, lineUp } = sheet[side];
  const { data: unlocked = [] } = useApi('unlockedKits', undefined);
  const [chosen, setChosen] = useState('home');
  const wardrobe = [
    { value: 'home', label: t('play.match.homeKit'), kit: ownKit },
    { value: 'away', label: t('play.match.awayKit'), kit: awayKit(ownKit) },
    ...unlocked.map(({ feat, kit }) => ({ value: feat, label: t(`career.kits.feat.${feat}.name`), kit })),
  ];
  const worn = kitsOf(sheet)[side];
  return (
    <>
      <div className="versus-team">
        <Jersey kit={worn} number={lineUp.C.number} size={7} />
        <div>
          <h2>
            <TeamBadge team={team} size={2} />
            <span className="truncated">{nameOf(team)}</span>
          </h2>
          <p className="versus-person">
            <Icon name={person === null ? 'computer' : 'person'} />
            <span className="truncated">{playedBy(sheet[side])}</span>
          </p>
          <p className="muted">
            <span className="when-wide">{t(`play.match.attacks.${side}.landscape`)}</span>
            <span className="when-tall">{t(`play.match.attacks.${side}.portrait`)}</span>
          </p>
        </div>
      </div>
      <Select
        bare
        label={t('play.match.kit', { team: nameOf(team) })}
        options={wardrobe}
        value={chosen}
        onChange={(value) => {
          setChosen(value);
          onWear(wardrobe.find((option) => option.value === value)?.kit ?? ownKit);
        }}
      />
      {worn !== team.kit && <small className="muted">{t('play.match.kitChanged')}</small>}
      {person !== null && <DevicePicker seating={sheet} side={side} />}
    </>
  );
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
