import { useEffect, useEffectEvent } from 'react';
import { TYPED_INTO } from '../ui/Field.tsx';
import { topLayer } from './focus.ts';

/** While one is open, neither a key nor the menu acts on the screen behind it. */
export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/**
 * Acts on a key anywhere on the screen, unless a dialog or the focused control has a use for it.
 * `keys` are as `KeyboardEvent.key` spells them, or as `code` does for a letter's place, whatever the layout.
 */
export function useShortcut(keys: readonly string[], act: (key: string) => void, { enabled = true } = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = keys.find((wanted) => wanted === event.key || wanted === event.code);
    if (!enabled || key === undefined || isTaken(event)) return;
    event.preventDefault();
    act(key);
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Lets Escape ask a dialog to close, wherever the focus is, unless something lies over it. Gives the way to stop. */
export function followEscape(dialog: HTMLDialogElement): () => void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing || topLayer() !== dialog) return;
    event.preventDefault();
    dialog.requestClose();
  };
  window.addEventListener('keydown', onKey);
  return () => window.removeEventListener('keydown', onKey);
}

function isTaken({ target, key, repeat, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // A list of choices takes letters and digits, to jump to one. No field has a use for a function key.
  const takers = key.length === 1 ? `${TYPED_INTO}, select` : TYPED_INTO;
  const isTyped = target instanceof Element && target.matches(takers) && !/^F\d/.test(key);
  return repeat || defaultPrevented || ctrlKey || metaKey || altKey || isTyped || isDialogOpen();
}
