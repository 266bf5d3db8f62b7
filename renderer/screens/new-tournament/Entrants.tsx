import { type ReactNode, type Ref, useState } from 'react';
import { shuffled } from '../../../core/random.ts';
import { MAX_NAME_LENGTH, type Team } from '../../../core/teams/team.ts';
import { MAX_ENTRANTS } from '../../../core/tournament/rules.ts';
import { nameOf, t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Order } from '../tournament/Order.tsx';
import { type Line, withNames } from './line.ts';
import { NameBox, type TypedNames } from './NameBox.tsx';

interface EntrantsProps {
  teams: readonly Team[];
  lines: readonly Line[];
  onChange: (lines: Line[]) => void;
  ref: Ref<TypedNames>;
}

export function Entrants({ teams, lines, onChange, ref }: EntrantsProps): ReactNode {
  const [typed, setTyped] = useState('');
  const free = teams.filter(({ id }) => lines.every(({ team }) => team.id !== id));
  const [notice, setNotice] = useState('');
  const accept = (more: Line[]): boolean => {
    if (more.length > MAX_ENTRANTS) setNotice(t('desk.refusal.full', { max: MAX_ENTRANTS }));
    else if (more.some(({ team }) => team.name.length > MAX_NAME_LENGTH))
      setNotice(t('desk.new.nameTooLong', { limit: MAX_NAME_LENGTH }));
    else {
      onChange(more);
      setNotice('');
      return true;
    }
    return false;
  };
  const addTyped = (asPeople: boolean, done = ''): void => {
    const { lines: more, repeated } = withNames(lines, typed, asPeople, teams);
    if (!accept(more)) return;
    setTyped(repeated.join(', '));
    setNotice(repeated.length > 0 ? t('desk.new.repeated', { names: repeated.join(', ') }) : done);
  };
  const actions = (
    <>
      <Button size="small" icon="shuffle" onClick={() => onChange(shuffled(Math.random, lines))}>
        {t('desk.new.drawLots')}
      </Button>
      <Button size="small" icon="trash" onClick={() => onChange([])}>
        {t('desk.new.removeAll')}
      </Button>
    </>
  );
  return (
    <Panel title={t('desk.new.entrants', { teams: lines.length })} actions={actions}>
      <NameBox
        label={t('desk.new.names')}
        text={typed}
        onChange={setTyped}
        onAdd={(done) => addTyped(true, done)}
        {...{ notice, ref }}
      >
        <Button icon="person" onClick={() => addTyped(true)}>
          {t('desk.new.addPerson')}
        </Button>
        <Button icon="computer" onClick={() => addTyped(false)}>
          {t('desk.new.addTeam')}
        </Button>
      </NameBox>
      <Order label={t('desk.step.seeding')} items={lines} nameOf={({ team }) => nameOf(team)} onChange={onChange}>
        {({ team, person }, index) => (
          <>
            <TeamBadge team={team} size={1.6} />
            <strong className="order-name whole-name">{nameOf(team)}</strong>
            <input
              aria-label={t('desk.people.whoPlays', { team: nameOf(team) })}
              placeholder={t('app.computer')}
              maxLength={MAX_NAME_LENGTH}
              value={person}
              onChange={({ target }) => onChange(lines.with(index, { team, person: target.value }))}
            />
          </>
        )}
      </Order>
      <small className="muted">{t('desk.new.seedingHint')}</small>
      {free.length > 0 && (
        <fieldset className="field">
          <legend className="caption">{t('desk.new.otherTeams')}</legend>
          <div className="row entrants-free">
            {free.map((team) => (
              <Button key={team.id} size="small" onClick={() => accept([...lines, { team, person: '' }])}>
                <TeamBadge team={team} size={1.2} /> <span className="whole-name">{nameOf(team)}</span>
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </Panel>
  );
}
