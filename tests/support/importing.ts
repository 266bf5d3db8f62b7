import writeWorkbook from 'write-excel-file/node';
import { problemText } from '../../core/import/request.ts';
import { translator } from '../../core/text/translate.ts';
import { gameLine } from '../../core/tournament/game-line.ts';
import { rosterOf } from '../../db/players.ts';
import { findTeam } from '../../db/teams.ts';
import { tournamentCalled, tournamentView } from '../../electron/services/desk/tournaments.ts';
import { previewImport, runImport } from '../../electron/services/import/import.ts';

const t = translator('en');
const bytesOf = (file) => (typeof file === 'string' ? Buffer.from(file) : file);

export const importRoster = (db, file, options = {}) => runImport(db, t, bytesOf(file), { kind: 'roster', ...options });
export const importResults = (db, file, options = {}) =>
  runImport(db, t, bytesOf(file), { kind: 'results', tournament: 'Cup', ...options });
export const preview = (db, file, options) => previewImport(db, t, bytesOf(file), { tournament: 'Cup', ...options });

export async function problemsOf(db, file, options) {
  return (await preview(db, file, options)).problems.map((problem) => problemText(t, problem));
}

export function shirtsOf(db, team) {
  return rosterOf(db, findTeam(db, team).id).map(({ number, name, position }) => `${number} ${name} ${position}`);
}

export function gamesOf(db, name = 'Cup') {
  return tournamentView(db, tournamentCalled(db, name)).fixtures.map((game) => gameLine(t, game));
}

export function inCodePage(encoding, text) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from([...text], (letter) => letters.indexOf(letter));
}

/** `sheets` maps a sheet's name to its rows. */
export function workbook(sheets) {
  const cellOf = (value) => (value instanceof Date ? { value, format: 'dd/mm/yyyy' } : value);
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(cellOf)) })),
  ).toBuffer();
}
