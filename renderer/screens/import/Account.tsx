import type { ReactNode } from 'react';
import { fateText, type ImportOptions, type ImportPreview } from '../../../core/import/request.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { OptionsProps } from './Options.tsx';

type Props = OptionsProps & { preview: ImportPreview };

/** What became of every row, with the text of those that are left out. */
export function Account({ preview: { rows, account, leftOut }, options, edit }: Props): ReactNode {
  const takeBack = (row: number): void => edit({ skipRows: options.skipRows?.filter((other) => other !== row) });
  return (
    <Panel title={t('rosters.import.account.title')} actions={t('rosters.import.account.rows', { count: rows })}>
      <ul className="import-account">
        {account.map(({ fate, ...line }) => (
          <li key={fate}>
            {t('rosters.import.account.line', { ...line, fate: fateText(t, fate) })}
            {leftOut
              .filter(({ reason }) => reason === fate)
              .map(({ row, text }) => (
                <div key={row} className="row muted">
                  {row}: {text}
                  {fate === 'chosen' && (
                    <Button size="small" look="quiet" icon="undo" onClick={() => takeBack(row)}>
                      {t('rosters.import.takeBack')}
                    </Button>
                  )}
                </div>
              ))}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Names that are new here, each of which can be matched to a known one. One that has been stays on the list. */
export function Strangers({ preview: { strangers }, options: { matches = [] }, edit }: Props): ReactNode {
  const all = [
    ...matches.map(([name, meant]) => ({ name, known: [meant], meant })),
    ...strangers.map((stranger) => ({ ...stranger, meant: undefined })),
  ].sort((a, b) => a.name.localeCompare(b.name));
  if (all.length === 0) return null;
  const match = (name: string, meant?: string): void => {
    const others: ImportOptions['matches'] = matches.filter(([spelling]) => spelling !== name);
    edit({ matches: meant ? [...others, [name, meant]] : others });
  };
  return (
    <Panel title={t('rosters.import.strangers')}>
      <small className="muted">{t('rosters.import.strangersHint')}</small>
      <ul className="import-columns">
        {all.map(({ name, known, meant }) => (
          <li key={name} data-matched>
            <Select
              label={name}
              options={[
                { value: undefined, label: t('rosters.import.isNew') },
                ...[...new Set(known)].map((value) => ({ value, label: value })),
              ]}
              value={meant}
              onChange={(next) => match(name, next)}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
