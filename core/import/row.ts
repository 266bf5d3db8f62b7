/** A row that has something in it. */
export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Up to the last that is not empty. */
  cells: string[];
  /** In a text file, with the empty ones at its end. */
  width?: number;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** The text of a row that says one thing, in one cell or in several alike. */
export function loneText(row: Row): string | undefined {
  const [first, ...others] = filledCells(row);
  return others.every((text) => text === first) ? first : undefined;
}

export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
