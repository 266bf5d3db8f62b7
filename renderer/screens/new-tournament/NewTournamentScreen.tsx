import './new-tournament.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { DEFAULT_MINUTES } from '../../../core/match/setup.ts';
import { MAX_NAME_LENGTH, NATIONS, type Team } from '../../../core/teams/team.ts';
import { MIN_ENTRANTS, playoffFor, rulesFor } from '../../../core/tournament/rules.ts';
import { api, useApi } from '../../app/api.ts';
import { replaceRoute } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { messageOf } from '../../ui/toast.ts';
import { type Pace, PaceFields } from '../tournament/play/Pace.tsx';
import { Entrants, type TypedNames } from './Entrants.tsx';
import { Format } from './Format.tsx';
import type { Line } from './line.ts';

export default function NewTournamentScreen(): ReactNode {
  return (
    <Screen title={t('desk.new.title')}>
      <Loaded query={useApi('teams', undefined)}>{(teams) => <SetUp teams={teams} />}</Loaded>
    </Screen>
  );
}

function SetUp({ teams }: { teams: Team[] }): ReactNode {
  const { data: freeName = '' } = useApi('freeTournamentName', undefined);
  const [name, setName] = useState('');
  const [lines, setLines] = useState<Line[]>(
    teams.filter(({ nation }) => nation).map((team) => ({ team, person: '' })),
  );
  const typedNames = useRef<TypedNames>(null);
  const [pace, setPace] = useState<Pace>({ level: 'medium', minutes: DEFAULT_MINUTES });
  const [wanted, setWanted] = useState(rulesFor(NATIONS.length));
  const rules = { ...wanted, minutes: pace.minutes, playoff: playoffFor(wanted.playoff, lines.length) };
  const entrants = lines.map(({ team, person }) => ({
    ...(team.id === undefined ? { team: team.name } : { teamId: team.id }),
    person: person.trim() || null,
    level: pace.level,
  }));
  const start = useMutation({
    mutationFn: () => api.createTournament({ name: name.trim() || freeName, entrants, rules }),
    onSuccess: (tournamentId) => replaceRoute({ screen: 'tournament', tournamentId }),
  });
  const isEnough = lines.length >= MIN_ENTRANTS;
  const games = (rules.rounds * lines.length * (lines.length - 1)) / 2;
  return (
    <div className="columns">
      <Entrants teams={teams} lines={lines} onChange={setLines} ref={typedNames} />
      <Panel title={t('desk.new.format')} className="format">
        <Field label={t('desk.new.name')}>
          <input
            placeholder={freeName}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <Format rules={rules} teams={lines.length} onChange={(changes) => setWanted({ ...wanted, ...changes })}>
          <PaceFields pace={pace} onChange={setPace} />
        </Format>
        {start.isError && (
          <p className="problem" role="alert">
            {messageOf(start.error)}
          </p>
        )}
        <div className="row format-foot">
          <span className="muted">{isEnough ? t('desk.new.games', { count: games }) : t('desk.new.tooFew')}</span>
          <Button
            look="primary"
            size="large"
            icon="play"
            disabled={start.isPending}
            onClick={() => typedNames.current?.addForgotten() || start.mutate()}
          >
            {t('desk.new.start')}
          </Button>
        </div>
      </Panel>
    </div>
  );
}
