import { useState } from 'react';

const remembered = new Map<string, unknown>();

/** State that outlives its screen, so that Back finds a list with the filter, order and page that it had. */
export function useRemembered<Value>(key: string, first: Value): [Value, (value: Value) => void] {
  const [, setChanges] = useState(0);
  const remember = (value: Value): void => {
    remembered.set(key, value);
    setChanges((changes) => changes + 1);
  };
  return [remembered.has(key) ? (remembered.get(key) as Value) : first, remember];
}
