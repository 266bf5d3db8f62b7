import './new-tournament.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import type { LastEvening } from '../../../core/api/club.ts';
import type { Person } from '../../../core/hall/members.ts';
import { DEFAULT_MINUTES } from '../../../core/match/setup.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import { MAX_TABLES, VENUES, type Venue } from '../../../core/tournament/tournament.ts';
import { api, useApi } from '../../app/api.ts';
import { replaceRoute } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { messageOf } from '../../ui/toast.ts';
import { FinishTime } from '../hall/FinishTime.tsx';
import { NumberField } from '../tournament/plan/NumberField.tsx';
import { gamesText, tryPlan } from '../tournament/plan/outline.ts';
import { spelledOut } from '../tournament/plan/RulesFields.tsx';
import { MinutesChoice, type Pace, PaceFields } from '../tournament/play/Pace.tsx';
import { Entrants } from './Entrants.tsx';
import { Format } from './Format.tsx';
import type { Line } from './line.ts';
import { listedOf } from './listed.ts';
import type { TypedNames } from './NameBox.tsx';
import { People } from './People.tsx';
import { usePlan } from './use-plan.ts';

export default function NewTournamentScreen(): ReactNode {
  const [venue, setVenue] = useState<Venue>('screen');
  const actions = (
    <Choice
      bare
      label={t('desk.evening.venue')}
      options={VENUES.map((value) => ({ value, label: t(`desk.evening.venues.${value}`) }))}
      value={venue}
      onChange={setVenue}
    />
  );
  return (
    <Screen title={t('desk.new.title')} actions={actions}>
      <Loaded query={useApi('teams', undefined)}>{(teams) => <SetUp teams={teams} venue={venue} />}</Loaded>
    </Screen>
  );
}

function SetUp({ teams, venue }: { teams: Team[]; venue: Venue }): ReactNode {
  const { data: freeName = '' } = useApi('freeTournamentName', undefined);
  const { data: members = [] } = useApi('members', undefined);
  const { data: last } = useApi('lastEvening', undefined);
  const [name, setName] = useState('');
  const [lines, setLines] = useState<Line[]>(
    teams.filter(({ nation }) => nation).map((team) => ({ team, person: '' })),
  );
  const [people, setPeople] = useState<Person[]>([]);
  const [tables, setTables] = useState<number | null>(null);
  const [pace, setPace] = useState<Pace>({ level: 'medium', minutes: DEFAULT_MINUTES });
  const typedNames = useRef<TypedNames>(null);

  const isHall = venue === 'tables';
  const listed = listedOf(people, members);
  const names = (isHall ? listed : lines).map(({ team }) => [nameOf(team), team.name, team.code ?? team.name]);
  const chosen = usePlan(names.length, isHall ? 'table-hockey' : 'iihf');
  const { minutes } = pace;
  const { plan } = chosen;
  const trial = tryPlan({ ...plan, rules: { ...spelledOut(plan.rules), minutes } }, names);
  const title = name.trim() || freeName;
  const entrants = lines.map(({ team, person }) => ({
    ...(team.id === undefined ? { team: team.name } : { teamId: team.id }),
    person: person.trim() || null,
    level: pace.level,
  }));
  const start = useMutation({
    mutationFn: async () => {
      if (trial.problem) throw new Error(trial.problem);
      // Start may be pressed before the suggested name has come.
      const common = { name: title || (await api.freeTournamentName(undefined)), plan, rules: { minutes } };
      return isHall
        ? api.createEvening({ ...common, people, tables: tables ?? undefined })
        : api.createTournament({ ...common, entrants });
    },
    onSuccess: (tournamentId) => replaceRoute({ screen: 'tournament', tournamentId }),
  });
  const takeMinutes = (rules: typeof plan.rules): void => {
    if (typeof rules === 'object' && rules.minutes) setPace({ ...pace, minutes: rules.minutes });
  };
  const repeat = (evening: LastEvening): void => {
    const isNew = ({ teamId }: { teamId: number }): boolean => listed.every(({ team }) => team.id !== teamId);
    setPeople([...evening.people.filter(isNew), ...people]);
    setTables(evening.tables);
    chosen.setOwn(evening.plan);
    takeMinutes(evening.plan.rules);
  };
  const setOwn: typeof chosen.setOwn = (edited) => {
    chosen.setOwn(edited);
    if (edited.rules !== plan.rules) takeMinutes(edited.rules);
  };
  const halfOfThem = Math.max(1, Math.floor(names.length / 2));
  return (
    <>
      <div className="set-up">
        {isHall ? (
          <div className="stack">
            {last && (
              <Button icon="copy" onClick={() => repeat(last)}>
                <span className="whole-name">{t('desk.evening.sameAs', { name: last.name })}</span>
              </Button>
            )}
            <People {...{ members, listed }} onChange={setPeople} ref={typedNames} />
          </div>
        ) : (
          <Entrants teams={teams} lines={lines} onChange={setLines} ref={typedNames} />
        )}
        <Format name={title} chosen={{ ...chosen, setOwn }} {...{ names, trial }}>
          {isHall ? (
            <div className="row plan-row">
              <NumberField
                label={t('desk.evening.tables')}
                empty={String(halfOfThem)}
                max={MAX_TABLES}
                value={tables}
                onChange={setTables}
              />
              <MinutesChoice minutes={minutes} onChange={(length) => setPace({ ...pace, minutes: length })} />
            </div>
          ) : (
            <PaceFields pace={pace} onChange={setPace} />
          )}
        </Format>
      </div>
      <form
        className="panel set-up-foot"
        onSubmit={(event) => {
          event.preventDefault();
          const isValid = [...document.querySelectorAll('input')].every((input) => input.reportValidity());
          if (isValid && !typedNames.current?.addForgotten()) start.mutate();
        }}
      >
        {start.isError && (
          <p className="problem" role="alert">
            {messageOf(start.error)}
          </p>
        )}
        <input
          aria-label={t('desk.new.name')}
          placeholder={freeName}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <div className="row set-up-sum">
          {trial.outline && (
            <>
              <strong>{gamesText(trial.outline.games)}</strong>
              <FinishTime
                phases={trial.outline.phases}
                tables={isHall ? (tables ?? halfOfThem) : 1}
                entrants={isHall ? undefined : entrants}
              />
            </>
          )}
        </div>
        <Button look="primary" size="large" icon="play" type="submit" disabled={start.isPending}>
          {t('desk.new.start')}
        </Button>
      </form>
    </>
  );
}
