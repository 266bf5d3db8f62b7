import './pad-editor.css';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { language, t } from '../text.ts';
import { editing, fill, type PadField } from './pad-field.ts';

const ALPHABETS = { en: 'abcdefghijklmnopqrstuvwxyz', ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя' };
const DIGITS = '1234567890';
const SIGNS = "-.'#";

const close = (): void => editing.set(null);

export default function PadEditor({ field }: { field: PadField }): ReactNode {
  const title =
    field.ariaLabel ??
    field.labels?.[0]?.querySelector('.caption')?.textContent ??
    field.labels?.[0]?.textContent ??
    '';
  let editor = <Keys field={field} />;
  if (field instanceof HTMLSelectElement) editor = <Options field={field} />;
  else if (field instanceof HTMLInputElement && ['range', 'number', 'date'].includes(field.type))
    editor = <Stepper field={field} />;
  return (
    <Dialog title={title} onClose={close}>
      {editor}
    </Dialog>
  );
}

function Options({ field }: { field: HTMLSelectElement }): ReactNode {
  const choose = (value: string): void => {
    fill(field, value);
    close();
  };
  return (
    <div className="pad-options">
      {[...field.options].map(({ value, text, selected, disabled }) => (
        <Button
          key={value}
          icon={selected ? 'check' : undefined}
          data-autofocus={selected || undefined}
          disabled={disabled}
          onClick={() => choose(value)}
        >
          {text}
        </Button>
      ))}
    </div>
  );
}

function Stepper({ field }: { field: HTMLInputElement }): ReactNode {
  const [shown, setShown] = useState(field.value);
  const step = (count: number): void => {
    const trial = field.cloneNode() as HTMLInputElement;
    if (trial.type === 'date' && !trial.value) trial.valueAsDate = new Date();
    else trial.stepUp(count);
    fill(field, trial.value);
    setShown(trial.value);
  };
  return (
    <div className="row pad-stepper">
      {[-10, -1, 1, 10].map((count) => (
        <Button key={count} data-autofocus={count === 1 || undefined} onClick={() => step(count)}>
          {count > 0 ? `+${count}` : `−${-count}`}
        </Button>
      ))}
      <output className="headline">{shown}</output>
      <Button look="primary" onClick={close}>
        {t('app.pad.done')}
      </Button>
    </div>
  );
}

function Keys({ field }: { field: PadField }): ReactNode {
  const [text, setText] = useState(field.value);
  const [alphabet, setAlphabet] = useState(language);
  const [isShifted, setShifted] = useState(false);
  const limit = 'maxLength' in field && field.maxLength > 0 ? field.maxLength : undefined;
  // Nearly all that is typed is names, so a word starts with a capital.
  const isUpper = isShifted !== /(^|[\s-])$/.test(text);
  const letters = isUpper ? ALPHABETS[alphabet].toUpperCase() : ALPHABETS[alphabet];
  const type = (next: string): void => {
    setText(next.slice(0, limit));
    setShifted(false);
  };
  const finish = (): void => {
    fill(field, text);
    // Some fields save when they lose focus, which the dialog has already taken.
    setTimeout(() => field.dispatchEvent(new FocusEvent('focusout', { bubbles: true })));
    close();
  };
  return (
    <div className="stack">
      <output className="pad-text">{text}</output>
      <div className="pad-keys">
        {[...DIGITS, ...letters, ...SIGNS].map((key) => (
          <Button key={key.toLowerCase()} onClick={() => type(text + key)}>
            {key}
          </Button>
        ))}
      </div>
      <div className="row">
        <Button
          icon="up"
          aria-label={t('app.pad.shift')}
          aria-pressed={isUpper}
          onClick={() => setShifted(!isShifted)}
        />
        <Button onClick={() => setAlphabet(alphabet === 'en' ? 'ru' : 'en')}>
          {ALPHABETS[alphabet === 'en' ? 'ru' : 'en'].slice(0, 3)}
        </Button>
        <Button onClick={() => type(`${text} `)}>{t('app.pad.space')}</Button>
        <Button onClick={() => type([...text].slice(0, -1).join(''))}>{t('app.pad.erase')}</Button>
        <Button look="primary" onClick={finish}>
          {t('app.pad.done')}
        </Button>
      </div>
    </div>
  );
}
