import './trainer.css';
import type { ReactNode } from 'react';
import { COMBINATIONS } from '../../../core/combinations/book.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { MAX_NAME_LENGTH, nameSchema } from '../../../core/teams/team.ts';
import { bestOf, CHALLENGES } from '../../../core/trainer/results.ts';
import { useApi } from '../../app/api.ts';
import { currentRoute, navigate, replaceRoute } from '../../app/navigation.ts';
import { useSettings } from '../../app/settings.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { Book, type Pupil } from './Book.tsx';

export default function TrainerScreen({ person: typed }: ScreenParams['trainer']): ReactNode {
  const query = useApi('trainerResults', undefined);
  const usual = useSettings().quickMatch.home.name.trim() || t('play.quick.defaultName.home');
  const person = nameSchema.safeParse(typed ?? usual).data;
  const results = query.data ?? [];
  const medals = COMBINATIONS.filter((name) => bestOf(results, person ?? '', name) > 0).length;
  return (
    <Screen
      title={t('trainer.title')}
      subtitle={t('trainer.medals', { medals, total: COMBINATIONS.length })}
      actions={
        <Field label={t('trainer.pupil')}>
          <input
            defaultValue={typed ?? usual}
            maxLength={MAX_NAME_LENGTH}
            list="pupils"
            onChange={({ target }) => replaceRoute({ ...currentRoute(), screen: 'trainer', person: target.value })}
          />
          <datalist id="pupils">
            {[...new Set(results.map((result) => result.person))].map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </Field>
      }
    >
      {person === undefined ? (
        <p className="problem">{t('trainer.nameNeeded')}</p>
      ) : (
        <Loaded query={query}>
          {() => (
            <Tabs
              label={t('trainer.title')}
              tabs={[
                { id: 'book', label: t('trainer.book'), content: <Book person={person} results={results} /> },
                {
                  id: 'challenges',
                  label: t('trainer.challenges'),
                  content: <Challenges person={person} results={results} />,
                },
              ]}
            />
          )}
        </Loaded>
      )}
    </Screen>
  );
}

function Challenges({ person, results }: Pupil): ReactNode {
  return (
    <ul className="challenges">
      {CHALLENGES.map((challenge) => {
        const name = t(`trainer.challenge.${challenge}.name`);
        const best = bestOf(results, person, challenge);
        const record = results.find(({ task }) => task === challenge);
        return (
          <li key={challenge} className="panel">
            <h2>{name}</h2>
            <p className="muted">{t(`trainer.challenge.${challenge}.task`)}</p>
            <p className="headline">{best > 0 ? t('trainer.best', { best }) : t('trainer.noBest')}</p>
            <p className="muted truncated">{record && t('trainer.record', { ...record })}</p>
            <Button
              look="primary"
              icon="play"
              aria-label={`${t('trainer.start')}: ${name}`}
              onClick={() => navigate({ screen: 'training', person, task: { challenge } })}
            >
              {t('trainer.start')}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
