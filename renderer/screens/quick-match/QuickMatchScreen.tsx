import { type ReactNode, useState } from 'react';
import { partnerOf } from '../../../core/match/seats.ts';
import { MAX_MINUTES, MIN_MINUTES } from '../../../core/match/setup.ts';
import { type BySide, bySide, opponentOf, SIDES, type Side } from '../../../core/match/sides.ts';
import { matchKits } from '../../../core/teams/kit-choice.ts';
import type { QuickMatch, QuickSide } from '../../../core/teams/quick-match.ts';
import type { SideSheet } from '../../../core/teams/sheet.ts';
import type { Team } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { isReadableName } from '../../../core/text/readable-name.ts';
import { api, useApi } from '../../app/api.ts';
import { currentRoute, navigate } from '../../app/navigation.ts';
import { changeSettings, useSettings } from '../../app/settings.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Choice, Select, Switch } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { attempt } from '../../ui/toast.ts';
import { ResumeOffer } from '../match/ResumeOffer.tsx';
import { PlayedBy } from './PlayedBy.tsx';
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
  const people = bySide((side) => peopleOf(side, draft[side]));
  const problem = problemWith([...people.home, ...people.away]);

  const edit = (side: Side, changed: Partial<QuickSide>): void => {
    const other = opponentOf(side);
    const teamId = changed.teamId === chosen[other].id ? chosen[side].id : chosen[other].id;
    setDraft({ ...draft, [side]: { ...draft[side], ...changed }, [other]: { ...draft[other], teamId } });
  };
  const sideSheet = async (side: Side): Promise<SideSheet> => {
    const { level, style } = draft[side];
    const team = chosen[side];
    const [person = null, partner] = people[side];
    return { ...(await api.squad({ teamId: team.id })), team, person, partner, level, style };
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
      {problem && (
        <p className="problem" role="alert">
          {problem}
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
          disabled={problem !== null}
          onClick={() => attempt(start)}
        >
          {t('play.quick.next')}
        </Button>
      </div>
    </>
  );
}

function peopleOf(side: Side, { isPerson, name, partner }: QuickSide): string[] {
  if (!isPerson) return [];
  const first = name.trim() || t(`play.quick.defaultName.${side}`);
  return partner === null ? [first] : [first, partner.trim() || t(`play.quick.defaultName.${partnerOf(side)}`)];
}

function problemWith(names: readonly string[]): string | null {
  if (!names.every(isReadableName)) return t('app.error.unreadableName');
  return new Set(names.map(fold)).size < names.length ? t('play.quick.sameName') : null;
}

/** A remembered team may have been deleted since. */
function chosenTeams(draft: QuickMatch, teams: [Team, Team, ...Team[]]): BySide<Team> {
  const found = bySide((side) => teams.find(({ id }) => id === draft[side].teamId));
  const home = found.home ?? teams[0];
  return { home, away: found.away && found.away !== home ? found.away : teams[home === teams[0] ? 1 : 0] };
}
