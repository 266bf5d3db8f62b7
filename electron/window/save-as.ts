import type { Saved } from '../../core/api/sharing.ts';
import { filterOf, type Printout, type StoredQuery, type TableQuery } from '../../core/export/query.ts';
import type { FileFormat } from '../../core/export/table.ts';
import type { ScreenParams } from '../../core/route.ts';
import type { Language } from '../../core/text/translate.ts';
import { contentInBackground } from '../files/export/background.ts';
import { saveFile } from '../files/save-file.ts';
import { titleOf } from '../services/export/subject.ts';
import { chooseFileToSave } from './dialogs.ts';
import type { Host } from './handler.ts';

export async function saveTable(host: Host, table: TableQuery, format: FileFormat): Promise<Saved> {
  const { db, t } = host;
  const title =
    table.what === 'shown' ? table.title : titleOf(db, t, t(`sharing.table.${table.what}`), filterOf(table));
  const language = (t as unknown as { lng: Language }).lng;
  const locale = await host.desktop.regionalLocale();
  const decimalComma = (0.5).toLocaleString(locale.match(/^[a-z]{2,3}(-[A-Z]{2})?/)?.[0]).includes(',');
  return saveAs(host, title, format, async (file) =>
    saveFile(file, await contentInBackground({ database: db.name, table, format, language, decimalComma })),
  );
}

export function savePaper(host: Host, paper: Printout): Promise<Saved> {
  const title = titleOf(host.db, host.t, host.t(`sharing.document.${paper.document}`), paper);
  return savePdf(host, title, { paper });
}

export function saveTablePdf(host: Host, table: StoredQuery): Promise<Saved> {
  return savePdf(host, titleOf(host.db, host.t, host.t(`sharing.table.${table.what}`), filterOf(table)), { table });
}

function savePdf(host: Host, title: string, contents: ScreenParams['paper']): Promise<Saved> {
  return saveAs(host, title, 'pdf', async (file) =>
    saveFile(file, await host.desktop.printToPdf({ screen: 'paper', ...contents })),
  );
}

export function savePicture(host: Host, name: string, ending: 'png' | 'mp4', bytes: Uint8Array): Promise<Saved> {
  return saveAs(host, name, ending, (file) => saveFile(file, bytes));
}

/** File systems take 255 bytes for a name, and a letter may need four. */
const MAX_TITLE_LETTERS = 60;

export async function saveAs(
  host: Host,
  title: string,
  ending: FileFormat | 'pdf' | 'png' | 'mp4' | 'html' | 'shaibu',
  write: (file: string) => Promise<void>,
): Promise<Saved> {
  const name = `${[...title].slice(0, MAX_TITLE_LETTERS).join('')}.${ending}`;
  const file = await chooseFileToSave(host, name, [{ name: host.t(`sharing.format.${ending}`), extensions: [ending] }]);
  if (file) await write(file);
  return file;
}
