import { type ReactNode, type Ref, useState } from 'react';
import { SEEDINGS, type Seeding } from '../../../core/api/club.ts';
import { memberFieldsSchema, type Person, type RatedMember } from '../../../core/hall/members.ts';
import { readPeople } from '../../../core/hall/people-list.ts';
import { shuffled } from '../../../core/random.ts';
import { personKey } from '../../../core/stats/match-row.ts';
import { MAX_NAME_LENGTH } from '../../../core/teams/team.ts';
import { fold } from '../../../core/text/fold.ts';
import { MAX_ENTRANTS } from '../../../core/tournament/rules.ts';
import { api, useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { attempt } from '../../ui/toast.ts';
import { aboutMember } from '../tournament/entrants/member.ts';
import { Order } from '../tournament/Order.tsx';
import { Skippable } from '../tournament/Skippable.tsx';
import type { Listed } from './listed.ts';
import { NameBox, type TypedNames } from './NameBox.tsx';

/** Of a larger club, typing finds the others. */
const MEMBERS_OFFERED = 60;

interface PeopleProps {
  members: readonly RatedMember[];
  listed: readonly Listed[];
  onChange: (people: Person[]) => void;
  ref: Ref<TypedNames>;
}

/** The entry list at real tables: members are picked, and others typed or pasted. */
export function People({ members, listed, onChange, ref }: PeopleProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [notice, setNotice] = useState('');
  const { data: seasons = [] } = useApi('seasons', undefined);
  const people = listed.map(({ person }) => person);
  const offered = members
    .filter((member) => fold(member.team.name).includes(fold(typed)) && listed.every((line) => line.member !== member))
    .sort((one, other) => other.games - one.games)
    .slice(0, MEMBERS_OFFERED)
    .sort((one, other) => one.team.name.localeCompare(other.team.name));

  const add = (more: readonly Person[], done = ''): void => {
    if (people.length + more.length > MAX_ENTRANTS) {
      setNotice(t('desk.evening.tooMany', { max: MAX_ENTRANTS, people: people.length + more.length }));
      return;
    }
    onChange([...people, ...more]);
    setTyped('');
    setNotice(done);
  };
  const addTyped = (done = ''): void => {
    const read = readPeople(typed);
    const unfit = read.find((fields) => !memberFieldsSchema.safeParse(fields).success);
    const keys = [...listed, ...read].map(({ name }) => personKey(name));
    const twice = read.filter(({ name }, index) => keys.indexOf(personKey(name)) < listed.length + index);
    const names = [...new Set(twice.map(({ name }) => name))].join(', ');
    if (unfit)
      setNotice(t('desk.evening.unfit', { name: unfit.name.slice(0, MAX_NAME_LENGTH), limit: MAX_NAME_LENGTH }));
    else if (read.length === 0 && typed.trim() !== '') setNotice(t('desk.evening.noNames'));
    else add(read, names ? t('desk.evening.namesakes', { names }) : done);
  };
  const seed = (by: Seeding): unknown => attempt(async () => onChange(await api.seedPeople({ people, by })));
  const canSeed: Record<Seeding, boolean> = {
    elo: listed.some(({ member }) => member?.elo),
    ranking: listed.some(({ ranking }) => ranking),
    season: seasons.length > 0,
  };
  return (
    <Panel
      title={t('desk.new.entrants', { teams: listed.length })}
      actions={
        <Button size="small" icon="trash" disabled={listed.length === 0} onClick={() => onChange([])}>
          {t('desk.new.removeAll')}
        </Button>
      }
    >
      <NameBox label={t('desk.evening.names')} text={typed} onChange={setTyped} onAdd={addTyped} {...{ notice, ref }}>
        <Button icon="person" onClick={() => addTyped()}>
          {t('desk.new.add')}
        </Button>
      </NameBox>
      <small className="muted">{t('desk.evening.namesHint')}</small>
      {offered.length > 0 && (
        <fieldset className="field">
          <legend className="caption">{t('desk.evening.members')}</legend>
          <Skippable count={offered.length}>
            <div className="row entrants-free">
              {offered.map(({ team }) => (
                <Button
                  key={team.id}
                  size="small"
                  onClick={({ currentTarget }) => {
                    // The button goes, and the keyboard stays among the members.
                    (
                      (currentTarget.nextElementSibling ?? currentTarget.previousElementSibling) as HTMLElement | null
                    )?.focus();
                    add([{ teamId: team.id }]);
                  }}
                >
                  <TeamBadge team={team} size={1.2} /> <span className="whole-name">{team.name}</span>
                </Button>
              ))}
            </div>
          </Skippable>
        </fieldset>
      )}
      {listed.length > 1 && (
        <fieldset className="field">
          <legend className="caption">{t('desk.step.seeding')}</legend>
          <div className="row">
            {SEEDINGS.map((by) => (
              <Button key={by} size="small" disabled={!canSeed[by]} onClick={() => seed(by)}>
                {t(`desk.evening.seedBy.${by}`)}
              </Button>
            ))}
            <Button size="small" icon="shuffle" onClick={() => onChange(shuffled(Math.random, people))}>
              {t('desk.new.drawLots')}
            </Button>
          </div>
        </fieldset>
      )}
      <Order
        label={t('desk.step.seeding')}
        items={listed}
        nameOf={({ team }) => team.name}
        onChange={(order) => onChange(order.map(({ person }) => person))}
      >
        {({ team, club, ranking, member }) => (
          <>
            <TeamBadge team={team} size={1.6} />
            <strong className="order-name whole-name">{team.name}</strong>
            <small className="muted">{aboutMember({ club, ranking, elo: member?.elo })}</small>
            {!member && members.length > 0 && (
              <span className="badge" data-tone="gold">
                {t('desk.evening.newcomer')}
              </span>
            )}
          </>
        )}
      </Order>
    </Panel>
  );
}
