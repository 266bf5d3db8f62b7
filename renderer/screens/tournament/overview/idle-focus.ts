import { type RefObject, useEffect, useRef } from 'react';

/** Puts the focus on what goes on with the evening, unless it has been put somewhere else. */
export function useIdleFocus<Holder extends HTMLElement>(selector: string | null): RefObject<Holder | null> {
  const holder = useRef<Holder>(null);
  useEffect(() => {
    if (selector && document.activeElement?.matches('body, main'))
      holder.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  });
  return holder;
}
