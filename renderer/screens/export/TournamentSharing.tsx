import './export.css';
import { type ReactNode, useState } from 'react';
import { PAPER_DOCUMENTS } from '../../../core/export/query.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt } from '../../ui/toast.ts';
import { announceSaved } from './save.ts';

/** The TV board, and all that a tournament prints or saves. */
export function TournamentSharing({ tournamentId }: { tournamentId: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="screen" onClick={() => attempt(() => api.openBoard(tournamentId))}>
        {t('sharing.board.open')}
      </Button>
      <Button icon="export" onClick={() => setOpen(true)}>
        {t('sharing.share')}
      </Button>
      {isOpen && <ShareDialog tournamentId={tournamentId} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ tournamentId, onClose }: { tournamentId: number; onClose: () => void }): ReactNode {
  const closeAnd = (action: () => unknown) => (): void => {
    onClose();
    action();
  };
  const workbook = { table: { what: 'everything', tournamentId }, format: 'xlsx' } as const;
  return (
    <Dialog title={t('sharing.shareTournament')} onClose={onClose}>
      <div className="stack export-choices">
        {PAPER_DOCUMENTS.map((document) => (
          <Offer key={document} title={t(`sharing.document.${document}`)} hint={t(`sharing.documentHint.${document}`)}>
            <Button
              size="small"
              icon="print"
              onClick={closeAnd(() => attempt(() => api.printPaper({ tournamentId, document })))}
            >
              {t('sharing.print')}
            </Button>
            <Button
              size="small"
              icon="export"
              onClick={closeAnd(() => announceSaved(() => api.savePaper({ tournamentId, document })))}
            >
              PDF
            </Button>
          </Offer>
        ))}
        <Offer title={t('sharing.format.xlsx')} hint={t('sharing.workbookHint')}>
          <Button size="small" icon="export" onClick={closeAnd(() => announceSaved(() => api.exportTable(workbook)))}>
            XLSX
          </Button>
        </Offer>
        <div className="row dialog-buttons">
          <Button look="quiet" onClick={onClose}>
            {t('app.close')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function Offer({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="export-offer" aria-label={title}>
      <span className="export-words">
        {title} <small className="muted">{hint}</small>
      </span>
      {children}
    </fieldset>
  );
}
