/** Selects the grid's fields that wait for a score. */
export const NEXT_SCORE = '.turn-game > [data-open="true"]';

/** Enter goes round to the next game without a score, and the arrows go row by row. */
export function fieldAfter(field: HTMLInputElement, key: string): HTMLInputElement | undefined {
  const fields = [...(field.closest('ul')?.querySelectorAll<HTMLInputElement>('li > input:enabled') ?? [])];
  const at = fields.indexOf(field);
  const others = [...fields.slice(at + 1), ...fields.slice(0, at)];
  if (key === 'Enter') return others.find((other) => other.matches(NEXT_SCORE));
  return others.at(key === 'ArrowUp' ? -1 : 0);
}

/** Goes to the first empty field, with a digit that was typed outside it. False where no grid shows one. */
export function typeIntoGrid(digit?: string): boolean {
  const field = document.querySelector<HTMLInputElement>(NEXT_SCORE);
  field?.focus();
  if (field && digit) {
    field.setRangeText(digit, 0, field.value.length, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return field !== null;
}
