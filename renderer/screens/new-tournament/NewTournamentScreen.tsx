import './new-tournament.css';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { DEFAULT_MINUTES } from '../../../core/match/setup.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import { api, useApi } from '../../app/api.ts';
import { replaceRoute } from '../../app/navigation.ts';
import { nameOf, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { messageOf } from '../../ui/toast.ts';
import { gamesText, tryPlan } from '../tournament/plan/outline.ts';
import { type Pace, PaceFields } from '../tournament/play/Pace.tsx';
import { Entrants, type TypedNames } from './Entrants.tsx';
import { Format } from './Format.tsx';
import type { Line } from './line.ts';
import { usePlan } from './use-plan.ts';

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
  const chosen = usePlan(lines.length, 'iihf');
  const names = lines.map(({ team }) => [nameOf(team), team.name, team.code ?? team.name]);
  const trial = tryPlan(chosen.plan, names);
  const entrants = lines.map(({ team, person }) => ({
    ...(team.id === undefined ? { team: team.name } : { teamId: team.id }),
    person: person.trim() || null,
    level: pace.level,
  }));
  const title = name.trim() || freeName;
  const start = useMutation({
    mutationFn: () =>
      api.createTournament({ name: title, entrants, plan: chosen.plan, rules: { minutes: pace.minutes } }),
    onSuccess: (tournamentId) => replaceRoute({ screen: 'tournament', tournamentId }),
  });
  return (
    <>
      <div className="set-up">
        <Entrants teams={teams} lines={lines} onChange={setLines} ref={typedNames} />
        <Format name={title} {...{ chosen, names, trial }}>
          <PaceFields pace={pace} onChange={setPace} />
        </Format>
      </div>
      <div className="panel set-up-foot">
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
        <span className="set-up-sum muted">{trial.outline && gamesText(trial.outline.games)}</span>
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
    </>
  );
}
