import type { ReactNode } from 'react';
import { FIELDS, type Field, type ImportKind } from '../../../core/import/fields.ts';
import type { ImportOptions, ImportPreview } from '../../../core/import/request.ts';
import { t } from '../../app/text.ts';
import { Select } from '../../ui/Field.tsx';

interface ColumnsProps {
  kind: ImportKind;
  columns: ImportPreview['columns'];
  /** The user's choices, which the preview may not have caught up with. */
  pinned: ImportOptions['columns'];
  onChange: (columns: ImportOptions['columns']) => void;
}

/** Each column of the file with its first cells, and what it is taken for. */
export function Columns({ kind, columns: previewed, pinned, onChange }: ColumnsProps): ReactNode {
  const columns = previewed.map((column, index) =>
    pinned ? { ...column, field: FIELDS[kind].find((field) => pinned[field] === index) ?? null } : column,
  );
  const options = [
    { value: null, label: t('rosters.import.unused') },
    ...FIELDS[kind].map((value) => ({ value, label: t(`rosters.import.field.${value}`) })),
  ];
  // After one choice every field is pinned, so that nothing else moves by itself.
  const match = (index: number, chosen: Field | null): void => {
    const columnOf = (field: Field): number | null => {
      const at =
        field === chosen ? index : columns.findIndex((column, other) => column.field === field && other !== index);
      return at < 0 ? null : at;
    };
    onChange(Object.fromEntries(FIELDS[kind].map((field) => [field, columnOf(field)])));
  };
  return (
    <ul className="import-columns">
      {[...columns.entries()].map(([index, { title, field, samples }]) => (
        <li key={index} data-matched={field !== null}>
          <Select label={title} options={options} value={field} onChange={(chosen) => match(index, chosen)} />
          <small className="muted truncated">{samples.filter(Boolean).join(' · ') || '–'}</small>
        </li>
      ))}
    </ul>
  );
}
