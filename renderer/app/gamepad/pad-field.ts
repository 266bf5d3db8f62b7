import { createSignal, type Signal } from '../signal.ts';

export type PadField = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The field that a pad is filling in. The browser's own pickers take no pad, so `PadEditor` stands in for them. */
export const editing: Signal<PadField | null> = createSignal<PadField | null>(null);

/** Changes a field as typing would. */
export function fill(field: PadField, value: string): void {
  // React ignores a change made through the element's own `value`, which it has wrapped.
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}
