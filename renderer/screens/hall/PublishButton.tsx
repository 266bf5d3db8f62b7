import './hall.css';
import { type ReactNode, useState } from 'react';
import type { PageSubject, Phones, Publishing } from '../../../core/api/publish.ts';
import { type Language, say } from '../../../core/text/translate.ts';
import { api, useApi } from '../../app/api.ts';
import { language as spoken, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogFoot } from '../../ui/Dialog.tsx';
import { Choice, Select, Switch } from '../../ui/Field.tsx';
import { attempt } from '../../ui/toast.ts';
import { announceSaved } from '../export/save.ts';
import { QrCode } from './QrCode.tsx';

const LANGUAGE_NAMES = [
  { value: 'en', label: 'English' },
  { value: 'ru', label: 'Русский' },
] as const;

interface Published {
  subject: PageSubject;
  kept: Publishing['pages'][number] | undefined;
  phones: Phones | null;
}

/** The web page of a tournament or a season. The button shows while phones are on, and when a file could not be written. */
export function PublishButton(subject: PageSubject): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { pages = [], phones = null } = useApi('publishing', undefined).data ?? {};
  const kept = pages.find((page) => JSON.stringify(page.subject) === JSON.stringify(subject));
  return (
    <>
      <Button icon="export" onClick={() => setOpen(true)}>
        {t('hall.publish.title')}
        {(kept?.failure || phones) && (
          <span className="badge" data-tone={kept?.failure ? 'bad' : 'good'}>
            {t(kept?.failure ? 'hall.publish.failed' : 'hall.publish.on')}
          </span>
        )}
      </Button>
      {isOpen && <PublishDialog subject={subject} kept={kept} phones={phones} onClose={() => setOpen(false)} />}
    </>
  );
}

function PublishDialog({ subject, kept, phones, onClose }: Published & { onClose: () => void }): ReactNode {
  const isServed = 'tournamentId' in subject && phones?.tournamentId === subject.tournamentId;
  const [language, setLanguage] = useState<Language>(kept?.language ?? (isServed ? phones.language : spoken));
  const [keep, setKeep] = useState(kept !== undefined);
  const speak = (next: Language): void => {
    setLanguage(next);
    if (isServed) void attempt(() => api.servePhones({ ...phones, language: next }));
  };
  const save = (): void => {
    onClose();
    announceSaved(() => api.savePage({ subject, language, keep }));
  };
  return (
    <Dialog title={t('hall.publish.title')} onClose={onClose} wide={'tournamentId' in subject}>
      <div className="stack">
        <Choice label={t('hall.publish.language')} options={LANGUAGE_NAMES} value={language} onChange={speak} />
        <div className="columns publish">
          <section className="stack">
            <h3>{t('hall.publish.page')}</h3>
            <p className="muted">{t('hall.publish.pageHint')}</p>
            <Switch
              label={t('hall.publish.keep')}
              checked={keep}
              onChange={(isOn) => {
                setKeep(isOn);
                if (kept && !isOn) void attempt(() => api.stopRewriting(subject));
              }}
            />
            {kept && !kept.failure && <small>{t('hall.publish.kept', { file: kept.file })}</small>}
            {kept?.failure && <p className="problem">{say(t, kept.failure)}</p>}
            <div className="row">
              <Button icon="export" onClick={save}>
                {t('hall.publish.save')}
              </Button>
            </div>
          </section>
          {'tournamentId' in subject && <PhonesSwitch {...subject} phones={phones} language={language} />}
        </div>
        <DialogFoot onClose={onClose} />
      </div>
    </Dialog>
  );
}

function PhonesSwitch({
  tournamentId,
  phones,
  language,
}: Omit<Phones, 'url' | 'address'> & Pick<Published, 'phones'>): ReactNode {
  const { data: addresses = [] } = useApi('networkAddresses', undefined);
  const [chosen, choose] = useState(phones?.address);
  const address = addresses.find((own) => own === chosen) ?? addresses[0] ?? '';
  const isOn = phones?.tournamentId === tournamentId;
  const serve = (at: string): unknown => attempt(() => api.servePhones({ tournamentId, language, address: at }));
  return (
    <section className="stack">
      <h3>{t('hall.publish.phones')}</h3>
      <p className="muted">{t('hall.publish.phonesHint')}</p>
      <Select
        label={t('hall.publish.network')}
        options={addresses.map((value) => ({
          value,
          label: value.startsWith('127.') ? t('hall.publish.onlyHere', { address: value }) : value,
        }))}
        value={address}
        onChange={(next) => {
          choose(next);
          if (isOn) serve(next);
        }}
      />
      <Switch
        label={t('hall.publish.serve')}
        checked={isOn}
        onChange={(turnsOn) => (turnsOn ? serve(address) : attempt(api.stopPhones))}
      />
      {phones && !isOn && <small>{t('hall.publish.elsewhere')}</small>}
      {isOn && (
        <div className="publish-code">
          <QrCode url={phones.url} />
          <div className="stack">
            <output>{phones.url}</output>
            <small className="muted">{t('hall.publish.codeHint')}</small>
          </div>
        </div>
      )}
    </section>
  );
}
