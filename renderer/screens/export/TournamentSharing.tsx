import './export.css';
import { type ReactNode, useState } from 'react';
import { PAPER_DOCUMENTS } from '../../../core/export/query.ts';
import { phaseName } from '../../../core/tournament/names.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogFoot } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/Field.tsx';
import { attempt } from '../../ui/toast.ts';
import { announceSaved } from './save.ts';

/** The TV board, and all that a tournament prints or saves. */
export function TournamentSharing({ view }: { view: TournamentView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="screen" onClick={() => attempt(() => api.openBoard(view.id))}>
        {t('sharing.board.open')}
      </Button>
      <Button icon="export" onClick={() => setOpen(true)}>
        {t('sharing.share')}
      </Button>
      {isOpen && <ShareDialog view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ view, onClose }: { view: TournamentView; onClose: () => void }): ReactNode {
  const [phaseId, setPhaseId] = useState<number>();
  const tournamentId = view.id;
  const closeAnd = (action: () => unknown) => (): void => {
    onClose();
    action();
  };
  const workbook = { table: { what: 'everything', tournamentId }, format: 'xlsx' } as const;
  return (
    <Dialog title={t('sharing.shareTournament')} onClose={onClose}>
      <div className="stack export-choices">
        {view.phases.length > 1 && (
          <Select
            label={t('desk.paper.phases')}
            options={[
              { value: undefined, label: t('desk.schedule.allPhases') },
              ...view.phases.map(({ id, name }) => ({ value: id, label: phaseName(t, name) })),
            ]}
            value={phaseId}
            onChange={setPhaseId}
          />
        )}
        {PAPER_DOCUMENTS.filter((document) => document !== 'slips' || view.venue === 'tables').map((document) => (
          <Offer key={document} title={t(`sharing.document.${document}`)} hint={t(`sharing.documentHint.${document}`)}>
            <Button
              size="small"
              icon="print"
              onClick={closeAnd(() => attempt(() => api.printPaper({ tournamentId, document, phaseId })))}
            >
              {t('sharing.print')}
            </Button>
            <Button
              size="small"
              icon="export"
              onClick={closeAnd(() => announceSaved(() => api.savePaper({ tournamentId, document, phaseId })))}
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
        <Offer title={t('sharing.format.shaibu')} hint={t('sharing.file.hint')}>
          <Button
            size="small"
            icon="export"
            onClick={closeAnd(() => announceSaved(() => api.saveTournament(tournamentId)))}
          >
            {t('app.save')}
          </Button>
        </Offer>
        <DialogFoot onClose={onClose} />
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
