import { type ReactNode, useState } from 'react';
import { LEVELS, MAX_MINUTES, MIN_MINUTES, STYLES } from '../../../core/match/setup.ts';
import { type BySide, bySide, opponentOf, SIDES, type Side } from '../../../core/match/sides.ts';
import { matchKits } from '../../../core/teams/kit-choice.ts';
import type { QuickMatch, QuickSide } from '../../../core/teams/quick-match.ts';
import type { SideSheet } from '../../../core/teams/sheet.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { api, useApi } from '../../app/api.ts';
import { currentRoute, navigate } from '../../app/navigation.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Choice, Field, Select, Switch } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { attempt } from '../../ui/toast.ts';
import { ResumeOffer } from '../match/ResumeOffer.tsx';
import '../match/lobby.css';

const LENGTHS = Array.from({ length: MAX_MINUTES - MIN_MINUTES + 1 }, (_, index) => MIN_MINUTES + index);

export default function QuickMatchScreen(): ReactNode {
  const teams = useApi('teams', undefined);
  return (
    <Screen title={t('play.match.quick')} subtitle={t('play.quick.subtitle')}>
      <ResumeOffer />
      <Loaded query={teams}>
        {([first, second, ...rest]) =>
          first && second ? (
            <QuickMatchForm teams={[first, second, ...rest]} />
          ) : (
            <Empty icon="jersey" title={t('play.quick.tooFewTeams')} text={t('play.quick.tooFewTeamsText')}>
              <Button onClick={() => navigate({ screen: 'teams' })}>{t('play.quick.toTeams')}</Button>
            </Empty>
          )
        }
      </Loaded>
    </Screen>
  );
}

function QuickMatchForm({ teams }: { teams: [Team, Team, ...Team[]] }): ReactNode {
  const [draft, setDraft] = useState<QuickMatch>(useSettings().quickMatch);
  const chosen = chosenTeams(draft, teams);
  const kits = matchKits(bySide((side) => chosen[side].kit));
  const personOf = (side: Side): string | null =>
    draft[side].isPerson ? draft[side].name.trim() || t(`play.quick.defaultName.${side}`) : null;
  const [homePerson, awayPerson] = SIDES.map(personOf);
  const isSameName = Boolean(homePerson && awayPerson && fold(homePerson) === fold(awayPerson));

  const edit = (side: Side, changed: Partial<QuickSide>): void => {
    const other = opponentOf(side);
    const teamId = changed.teamId === chosen[other].id ? chosen[side].id : chosen[other].id;
    setDraft({ ...draft, [side]: { ...draft[side], ...changed }, [other]: { ...draft[other], teamId } });
  };
  const sideSheet = async (side: Side): Promise<SideSheet> => {
    const { level, style } = draft[side];
    const team = chosen[side];
    return { ...(await api.squad({ teamId: team.id })), team, person: personOf(side), level, style };
  };
  const start = async (): Promise<void> => {
    const [home, away] = await Promise.all([sideSheet('home'), sideSheet('away')]);
    // A second press, or Back, may have come while the squads were fetched.
    if (currentRoute().screen !== 'quickMatch') return;
    const { minutes, needsWinner } = draft;
    const seed = Math.floor(Math.random() * 2 ** 31);
    changeSettings({ quickMatch: draft });
    navigate({
      screen: 'match',
      sheet: { fixture: null, seed, minutes, needsWinner, equalFigures: false, home, away },
    });
  };

  return (
    <>
      <div className="versus">
        {SIDES.map((side) => (
          <Panel key={side} title={t(`app.side.${side}`)}>
            <div className="versus-team">
              <Jersey kit={kits[side]} size={7} />
              <TeamBadge team={chosen[side]} size={4} />
              <Select
                label={t('play.quick.team')}
                options={teams.map((team) => ({ value: team.id, label: nameOf(team) }))}
                value={chosen[side].id}
                onChange={(teamId) => edit(side, { teamId })}
              />
            </div>
            <PlayedBy side={side} value={draft[side]} onChange={(changed) => edit(side, changed)} />
          </Panel>
        ))}
      </div>
      {isSameName && (
        <p className="problem" role="alert">
          {t('play.quick.sameName')}
        </p>
      )}
      <Panel>
        <Choice
          label={t('play.quick.minutes')}
          options={LENGTHS.map((value) => ({ value, label: String(value) }))}
          value={draft.minutes}
          onChange={(minutes) => setDraft({ ...draft, minutes })}
        />
        <Switch
          label={t('play.quick.needsWinner')}
          checked={draft.needsWinner}
          onChange={(needsWinner) => setDraft({ ...draft, needsWinner })}
        />
      </Panel>
      <div className="versus-footer">
        <Button
          look="primary"
          size="large"
          icon="forward"
          autoFocus
          disabled={isSameName}
          onClick={() => attempt(start)}
        >
          {t('play.quick.next')}
        </Button>
      </div>
    </>
  );
}

/** A remembered team may have been deleted since. */
function chosenTeams(draft: QuickMatch, teams: [Team, Team, ...Team[]]): BySide<Team> {
  const found = bySide((side) => teams.find(({ id }) => id === draft[side].teamId));
  const home = found.home ?? teams[0];
  return { home, away: found.away && found.away !== home ? found.away : teams[home === teams[0] ? 1 : 0] };
}

interface PlayedByProps {
  side: Side;
  value: QuickSide;
  onChange(changed: Partial<QuickSide>): void;
}

function PlayedBy({ side, value: { isPerson, name, level, style }, onChange }: PlayedByProps): ReactNode {
  return (
    <>
      <Choice
        label={t('play.quick.playedBy')}
        options={[
          { value: true, label: t('play.quick.person') },
          { value: false, label: t('app.computer') },
        ]}
        value={isPerson}
        onChange={(chosen) => onChange({ isPerson: chosen })}
      />
      {isPerson ? (
        <Field label={t('play.quick.name')}>
          <input
            value={name}
            maxLength={MAX_NAME_LENGTH}
            placeholder={t(`play.quick.defaultName.${side}`)}
            onChange={(event) => onChange({ name: event.target.value })}
          />
        </Field>
      ) : (
        <div className="row">
          <Choice
            label={t('play.quick.level')}
            options={LEVELS.map((value) => ({ value, label: t(`app.level.${value}`) }))}
            value={level}
            onChange={(chosen) => onChange({ level: chosen })}
          />
          <Select
            label={t('play.quick.style')}
            options={STYLES.map((value) => ({ value, label: t(`play.quick.styles.${value}`) }))}
            value={style}
            onChange={(chosen) => onChange({ style: chosen })}
          />
        </div>
      )}
    </>
  );
}
