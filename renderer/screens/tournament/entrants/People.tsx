import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../../core/teams/team.ts';
import type { TournamentView } from '../../../../core/tournament/view.ts';
import { api } from '../../../app/api.ts';
import { nameOf, t } from '../../../app/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Panel } from '../../../ui/Panel.tsx';
import { attempt, toast } from '../../../ui/toast.ts';
import { type Pace, PaceFields } from '../play/Pace.tsx';
import { EntrantName } from './EntrantName.tsx';

/** Opens a new tournament's first tab, until somebody takes a team or a game is played. */
export function TakeTeams({ view }: { view: TournamentView }): ReactNode {
  const { names, pace, save } = usePeople(view);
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
          {pace}
          <Button look="primary" icon="check" type="submit">
            {t('desk.people.take')}
          </Button>
        </div>
      </form>
    </Panel>
  );
}

export function PeopleDialog({ view, onClose }: { view: TournamentView; onClose: () => void }): ReactNode {
  const { names, pace, save } = usePeople(view);
  return (
    <FormDialog title={t('desk.people.title')} wide onSubmit={save} onClose={onClose}>
      {names}
      {pace}
    </FormDialog>
  );
}

function usePeople({ id, entrants, rules }: TournamentView): {
  names: ReactNode;
  pace: ReactNode;
  save(): Promise<void>;
} {
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [pace, setPace] = useState<Pace>({ level: entrants[0]?.level ?? 'medium', minutes: rules.minutes });
  const hands = entrants.map(({ team, person, style }) => ({
    teamId: team.id,
    person: (typed[team.id] ?? person)?.trim() || null,
    level: pace.level,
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
    pace: <PaceFields pace={pace} onChange={setPace} />,
    save: async () => {
      await api.takeTeams({ tournamentId: id, hands, minutes: pace.minutes });
      if (hands.every(({ person }) => person === null)) toast(t('desk.people.nobody'));
    },
  };
}
