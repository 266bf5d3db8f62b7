import { type ReactNode, useId } from 'react';

/** Selects the fields that take typing, as against switches, choices and sliders. */
export const TYPED_INTO = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])';

/** A label over one input, select or textarea. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className="field">
      <span className="caption">{label}</span>
      {children}
      {hint && <small className="muted">{hint}</small>}
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  /** The label is then for screen readers alone. */
  bare?: boolean;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few options, all in view. */
export function Choice<Value>({ label, bare, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={bare ? 'visually-hidden' : 'caption'}>{label}</legend>
      <div className="choice">
        {options.map((option) => (
          <label key={option.label}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many options, in a list that drops down. */
export function Select<Value>({ label, bare, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={bare ? 'visually-hidden' : 'caption'}>
        {label}
      </label>
      <select
        id={id}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => onChange(options[event.target.selectedIndex]?.value as Value)}
      >
        {options.map((option, index) => (
          <option key={String(option.value)} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
