import { type ReactNode, useState } from 'react';
import { COMBINATIONS, type CombinationName } from '../../../core/combinations/book.ts';
import { bestOf, GOLD, STAGES, type TrainerResult } from '../../../core/trainer/results.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Medal } from '../../art/Medal.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Diagram } from './Diagram.tsx';
import { defenceText, medalName, stepsOf, taskOf } from './wording.ts';

export interface Pupil {
  person: string;
  results: readonly TrainerResult[];
}

export function Book({ person, results }: Pupil): ReactNode {
  const [open, setOpen] = useState<CombinationName | null>(null);
  return (
    <>
      <ul className="book">
        {COMBINATIONS.map((name) => (
          <li key={name}>
            <button type="button" className="book-entry" onClick={() => setOpen(name)}>
              <Diagram name={name} />
              <strong>{t(`combinations.name.${name}`)}</strong>
              <LessonMedal medal={bestOf(results, person, name)} size={2.2} />
            </button>
          </li>
        ))}
      </ul>
      {open && <Page name={open} person={person} medal={bestOf(results, person, open)} onClose={() => setOpen(null)} />}
    </>
  );
}

export function LessonMedal({ medal, size }: { medal: number; size: number }): ReactNode {
  return medal > 0 && <Medal place={GOLD + 1 - medal} size={size} label={medalName(medal)} />;
}

interface PageProps {
  name: CombinationName;
  person: string;
  medal: number;
  onClose(): void;
}

function Page({ name, person, medal, onClose }: PageProps): ReactNode {
  const next = medal === 0 ? 0 : Math.min(GOLD, medal + 1);
  return (
    <Dialog wide title={t(`combinations.name.${name}`)} onClose={onClose}>
      <div className="book-page">
        <Diagram name={name} isLarge />
        <div className="stack">
          <p className="muted">{t(`combinations.idea.${name}`)}</p>
          <ol className="book-steps">
            {stepsOf(name).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p>
            <span className="caption">✕ {t('trainer.defence.title')}</span>
            <br />
            {defenceText(name)}
          </p>
        </div>
      </div>
      <div className="book-stages">
        {STAGES.map((stage, index) => (
          <button
            key={stage}
            type="button"
            className="book-stage"
            data-autofocus={index === next || undefined}
            data-won={index <= medal}
            onClick={() => navigate({ screen: 'training', person, task: { combination: name, stage } })}
          >
            {index === 0 ? <Icon name="watch" /> : <LessonMedal medal={index} size={2.2} />}
            <strong>{t(`trainer.stage.${stage}.name`)}</strong>
            <small className="muted">{taskOf(name, stage)}</small>
          </button>
        ))}
      </div>
      <div className="row dialog-buttons">
        <Button look="quiet" onClick={onClose}>
          {t('app.back')}
        </Button>
      </div>
    </Dialog>
  );
}
