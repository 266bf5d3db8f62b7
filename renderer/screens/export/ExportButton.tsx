import './export.css';
import { type ReactNode, useState } from 'react';
import type { TableQuery } from '../../../core/export/query.ts';
import { FILE_FORMATS, type FileFormat } from '../../../core/export/table.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { announceSaved } from './save.ts';

interface ExportButtonProps {
  /** A function fetches a table that the window holds only a page of. */
  table: TableQuery | (() => Promise<TableQuery>);
  label?: string;
}

/** Saves a table with the filter and order that it has on screen. All tables at once go straight to a workbook. */
export function ExportButton({ table, label }: ExportButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isEverything = 'what' in table && table.what === 'everything';
  const save = (format: FileFormat): void => {
    setOpen(false);
    announceSaved(async () => api.exportTable({ table: 'what' in table ? table : await table(), format }));
  };
  return (
    <>
      <Button size="small" icon="export" onClick={() => (isEverything ? save('xlsx') : setOpen(true))}>
        {label ?? t('sharing.export')}
      </Button>
      {isOpen && (
        <Dialog title={t('sharing.exportTable')} onClose={() => setOpen(false)}>
          <div className="stack export-choices">
            {FILE_FORMATS.map((format) => (
              <Button key={format} className="export-choice" onClick={() => save(format)}>
                <span className="export-ending headline" aria-hidden="true">
                  {format}
                </span>
                <span className="export-words">
                  {t(`sharing.format.${format}`)} <small className="muted">{t(`sharing.formatHint.${format}`)}</small>
                </span>
              </Button>
            ))}
            <div className="row dialog-buttons">
              <Button look="quiet" onClick={() => setOpen(false)}>
                {t('app.cancel')}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
