import type { BySide } from '../match/sides.ts';
import { Refusal } from '../refusal.ts';
import { en } from '../text/en.ts';
import { fold } from '../text/fold.ts';
import { LANGUAGES, translator } from '../text/translate.ts';
import { phaseName } from '../tournament/names.ts';
import { badCell, isBlank, nameIn, ordinalIn } from './cells.ts';
import { dateIn, dateOrderIn } from './dates.ts';
import { type ListedStage, pairIn, stageIn } from './marks.ts';
import { type CellReader, fillDown, readRows, textAt } from './reading.ts';
import type { ImportOptions } from './request.ts';
import { loneText, type Row } from './row.ts';
import { type ImportTable, leaveOut } from './table.ts';
import { isDate } from './values.ts';
import { headingsCalled, wordsOf } from './words.ts';

/** When and where in a tournament a game is played. Null is what the file does not say. */
export interface Occasion {
  date: string | null;
  phase: string | null;
  stage: ListedStage | null;
  group: string | null;
  round: number | null;
  /** Its number in a play-off series. */
  game: number | null;
}

export interface GameRow<Team = string> extends BySide<Team>, Occasion {
  row: number;
}

export interface GameContext extends Pick<ImportOptions, 'dateOrder'> {
  tournament: string;
  /** The names of its phases. Undefined for a new tournament, which takes them from the file. */
  phases?: readonly string[];
}

const NAMES_SHOWN = 10;
/** Fewer gaps in a column of dates or rounds are games that have none. */
const MERGED_GAPS = 1 / 3;

/** Reads the rows that are about one tournament's games. A heading such as "Round 2" holds for the rows below it. */
export function readGames<Entry>(
  table: ImportTable,
  context: GameContext,
  read: (cell: CellReader, row: Row, occasion: () => Occasion) => Entry | null,
): Entry[] {
  for (const field of ['date', 'phase', 'stage', 'round'] as const) fillDown(table, field, MERGED_GAPS);
  keepTournament(table, context.tournament);
  const order = context.dateOrder ?? dateOrderIn(table.rows.map((row) => loneText(row) ?? textAt(table, row, 'date')));
  let section: Partial<Occasion> = {};
  return readRows(table, (cell, row) => {
    const lone = loneText(row);
    if (lone !== undefined && !table.isCrossTable && !pairIn(textAt(table, row, 'pair'))) {
      const isRound = wordsOf(lone).some((word) => headingsCalled(word).includes('round')) && !stageIn(lone);
      const said = isDate(lone)
        ? { date: dateIn(lone, order) }
        : isRound
          ? { round: ordinalIn(lone) ?? null }
          : placeIn(lone, context);
      section = { ...section, ...(said?.stage && { group: null, round: null }), ...said };
      return leaveOut(table, row, said ? 'section' : 'remark');
    }
    return read(cell, row, () => {
      const number = (text: string): number | undefined => (isBlank(text) ? undefined : ordinalIn(text));
      const own = {
        date: cell('date', (text) => (isBlank(text) ? undefined : dateIn(text, order))),
        round: cell('round', number),
        ...cell('stage', (text) => stageCell(text, context)),
        ...cell('phase', (text) => phaseCell(text, context, table.columns.has('stage'))),
        ...cell('group', groupCell),
      };
      const blank = { date: null, phase: null, stage: null, group: null, round: null, game: null };
      const occasion: Occasion = {
        ...blank,
        ...section,
        ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
      };
      if (occasion.group) occasion.stage ??= 'group';
      return { ...occasion, game: isPlayoff(occasion) ? (cell('game', number) ?? null) : null };
    });
  });
}

export function isPlayoff({ stage }: Pick<Occasion, 'stage'>): boolean {
  return stage !== null && stage !== 'group';
}

/** As written, and so perhaps empty or "bye". */
export function sidesIn(cell: CellReader, table: ImportTable): BySide<string> {
  if (!table.columns.has('pair') || table.columns.has('home'))
    return { home: cell('home', String), away: cell('away', String) };
  return cell('pair', (text) => {
    const pair = text ? pairIn(text) : { home: '', away: '' };
    if (!pair) throw badCell('pair', text);
    return pair;
  });
}

/** Of a file about several tournaments, only the named one's rows. */
function keepTournament(table: ImportTable, name: string): void {
  const games = table.rows.filter((row) => loneText(row) === undefined);
  const groups = Map.groupBy(games, (row) => fold(textAt(table, row, 'tournament')));
  if (groups.size <= 1) return;
  const own = new Set(groups.get(fold(name)));
  if (own.size === 0) {
    const names = [...groups.values()].slice(0, NAMES_SHOWN).map(([row]) => row && textAt(table, row, 'tournament'));
    const values = { tournaments: names.filter(Boolean).join(', ') };
    table.problems.push({ cause: { key: 'rosters.import.problem.severalTournaments', values } });
  }
  for (const row of games) if (!own.has(row)) leaveOut(table, row, 'otherTournament');
  table.rows = table.rows.filter(({ number }) => !table.leftOut.has(number));
}

/** A phase of the tournament, or a stage. A word for a stage that is no more than that is one, whatever a phase is called. */
function placeIn(text: string, { phases = [] }: GameContext): Partial<Occasion> | undefined {
  const { stage, label } = stageIn(text) ?? {};
  const phase = phaseAmong(phases, text);
  if (phase && (!stage || label)) return { phase };
  return stage && { stage, ...(stage === 'group' && label && { group: label }) };
}

function stageCell(text: string, context: GameContext): Partial<Occasion> {
  if (isBlank(text)) return {};
  const place = placeIn(text, context);
  const round = ordinalIn(text);
  if (!place && round === undefined) throw badCell('stage', text);
  return place ?? { stage: 'group', round };
}

function phaseCell(text: string, context: GameContext, hasStages: boolean): Partial<Occasion> {
  if (isBlank(text)) return {};
  const phase = phaseAmong(context.phases ?? Object.values(en.plan.phaseName), text);
  const place = hasStages ? undefined : placeIn(text, context);
  if (context.phases) {
    const values = { value: text, phases: context.phases.join(', ') };
    if (!phase && !placeIn(text, context)) throw new Refusal('rosters.import.cell.phase', values);
    return phase ? { phase } : (place ?? {});
  }
  // "Final A" is a phase of its own, and "Group A" one group of several.
  const isStage = place && (place.stage === 'group' || !/ \p{L}$/u.test(text));
  return isStage ? place : { phase: phase ?? nameIn(text), ...(place?.stage === 'playoff' && place) };
}

function groupCell(text: string): Partial<Occasion> {
  if (isBlank(text)) return {};
  const { stage, label } = (text.length > 1 && stageIn(text)) || {};
  return stage && stage !== 'group' ? { stage } : { group: label ?? text };
}

/** An export calls a built-in phase in its own language. */
function phaseAmong(phases: readonly string[], text: string): string | undefined {
  const isIt = (name: string): boolean => fold(name) === fold(text);
  return (
    phases.find(isIt) ??
    phases.find((name) => LANGUAGES.some((language) => isIt(phaseName(translator(language), name))))
  );
}
