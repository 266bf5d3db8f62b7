import { type ReactNode, useState } from 'react';
import { Field } from '../../../ui/Field.tsx';

interface NumberFieldProps {
  label: string;
  /** What an empty field means. Without it the field needs a number. */
  empty?: string;
  max: number;
  value: number | null;
  onChange: (value: number | null) => void;
}

/** A whole number from 1. Anything else stays in the field, where it stops the form. */
export function NumberField({ label, empty, max, value, onChange }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <Field label={label}>
      <input
        type="number"
        min={1}
        max={max}
        required={empty === undefined}
        placeholder={empty}
        value={draft ?? value ?? ''}
        onChange={({ target }) => {
          setDraft(target.validity.valid ? null : target.value);
          if (target.validity.valid) onChange(target.value === '' ? null : target.valueAsNumber);
        }}
      />
    </Field>
  );
}
