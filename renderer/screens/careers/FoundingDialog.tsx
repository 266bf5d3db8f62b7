import { type ReactNode, useState } from 'react';
import { CAREER_MINUTES } from '../../../core/career/league.ts';
import { clubNames } from '../../../core/career/names.ts';
import { MAX_MINUTES, MIN_MINUTES } from '../../../core/match/setup.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { teamCalled } from '../../../core/teams/new-team.ts';
import { MAX_NAME_LENGTH } from '../../../core/teams/team.ts';
import { api } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { language, t } from '../../app/text.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { TeamForm } from '../roster/TeamForm.tsx';

const LENGTHS = Array.from({ length: MAX_MINUTES - MIN_MINUTES + 1 }, (_, index) => MIN_MINUTES + index);

/** It opens filled in, so that a career is one press away. */
export function FoundingDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 31));
  const [club, setClub] = useState(() => teamCalled(pick(Math.random, clubNames(seededRandom(seed), language)), seed));
  const [person, setPerson] = useState<string>(t('career.list.defaultPerson'));
  const [minutes, setMinutes] = useState(CAREER_MINUTES);
  const found = async (): Promise<void> =>
    navigate({ screen: 'career', careerId: await api.foundCareer({ club, person, minutes, seed, language }) });
  return (
    <FormDialog
      wide
      title={t('career.list.found')}
      submitLabel={t('career.list.start')}
      onSubmit={found}
      onClose={onClose}
    >
      <TeamForm value={club} onChange={setClub} />
      <div className="careers-founder">
        <Field label={t('career.list.person')}>
          <input
            required
            pattern=".*\S.*"
            maxLength={MAX_NAME_LENGTH}
            value={person}
            onChange={({ target }) => setPerson(target.value)}
          />
        </Field>
        <Select
          label={t('career.list.minutes')}
          options={LENGTHS.map((count) => ({ value: count, label: t('app.minutes', { count }) }))}
          value={minutes}
          onChange={setMinutes}
        />
      </div>
    </FormDialog>
  );
}
