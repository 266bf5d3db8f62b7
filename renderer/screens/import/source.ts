import { useEffect, useState } from 'react';
import { MAX_BYTES } from '../../../core/import/request.ts';
import { t } from '../../app/text.ts';
import { attempt } from '../../ui/toast.ts';

/** A file, or pasted cells, which have no name. */
export interface Source {
  name: string | null;
  bytes: Uint8Array;
}

/** Takes a file that is dropped or pasted anywhere in the window. Gives whether one is being dragged over it. */
export function useDropAndPaste(onSource: (source: Source) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      // Excel puts a picture of the copied cells beside their text.
      const text = data?.getData('text/plain') ?? '';
      const file = text.trim().includes('\n') ? undefined : data?.files[0];
      const isTyping = event.target instanceof HTMLInputElement && !file && !text.trim().includes('\n');
      if (isTyping || (!file && !text.trim())) return;
      event.preventDefault();
      void attempt(async () => {
        const bytes = new Uint8Array(await (file ?? new Blob([text])).slice(0, MAX_BYTES + 1).arrayBuffer());
        onSource({ name: file?.name ?? null, bytes });
      });
    };
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void): void =>
      window.addEventListener(name, listener, { signal: listening.signal });
    on('paste', (event) => take(event, event.clipboardData));
    on('dragleave', (event) => setOver(event.relatedTarget !== null));
    on('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    on('drop', (event) => {
      setOver(false);
      take(event, event.dataTransfer);
    });
    return () => listening.abort();
  }, [onSource]);
  return isOver;
}

export function sourceName({ name }: Source): string {
  return name ?? t('rosters.import.pasted');
}
