import { type ReactNode, useState } from 'react';
import { LEVELS, type Level } from '../../../core/match/setup.ts';
import { MAX_NAME_LENGTH } from '../../../core/teams/team.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { api } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Choice } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { attempt } from '../../ui/toast.ts';
import { EntrantName } from './EntrantName.tsx';

/** Opens a new tournament's first tab, until somebody takes a team or a game is played. */
export function TakeTeams({ view }: { view: TournamentView }): ReactNode {
  const { names, level, save } = usePeople(view);
  return (
    <Panel title={t('desk.people.title')} className="desk-take-teams">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(save);
        }}
      >
        {names}
        <div className="row desk-form-foot">
          {level}
          <Button look="primary" icon="check" type="submit">
            {t('desk.people.take')}
          </Button>
        </div>
      </form>
    </Panel>
  );
}

export function PeopleDialog({ view, onClose }: { view: TournamentView; onClose: () => void }): ReactNode {
  const { names, level, save } = usePeople(view);
  return (
    <FormDialog title={t('desk.people.title')} wide onSubmit={save} onClose={onClose}>
      {names}
      {level}
    </FormDialog>
  );
}

export function LevelChoice({ level, onChange }: { level: Level; onChange: (level: Level) => void }): ReactNode {
  const options = LEVELS.map((value) => ({ value, label: t(`app.level.${value}`) }));
  return <Choice label={t('desk.people.level')} options={options} value={level} onChange={onChange} />;
}

function usePeople({ id, entrants }: TournamentView): { names: ReactNode; level: ReactNode; save(): Promise<void> } {
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [level, setLevel] = useState<Level>(entrants[0]?.level ?? 'medium');
  const hands = entrants.map(({ team, person, style }) => ({
    teamId: team.id,
    person: (typed[team.id] ?? person)?.trim() || null,
    level,
    style,
  }));
  const names = (
    <>
      <p className="muted">{t('desk.people.hint')}</p>
      <ul className="desk-people">
        {entrants.map((entrant) => (
          <li key={entrant.team.id}>
            <EntrantName entrant={{ ...entrant, person: null }} />
            <input
              aria-label={t('desk.people.whoPlays', { team: nameOf(entrant.team) })}
              placeholder={t('app.computer')}
              maxLength={MAX_NAME_LENGTH}
              value={typed[entrant.team.id] ?? entrant.person ?? ''}
              onChange={({ target }) => setTyped({ ...typed, [entrant.team.id]: target.value })}
            />
          </li>
        ))}
      </ul>
    </>
  );
  return {
    names,
    level: <LevelChoice level={level} onChange={setLevel} />,
    save: () => api.takeTeams({ tournamentId: id, hands }),
  };
}
