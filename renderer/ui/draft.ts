import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';

const storageKey = (key: string): string => `draft:${key}`;

/**
 * State that outlasts leaving the screen and a reload, for as long as the window is open. It must be plain JSON.
 * The third value forgets it, for when the form has been sent or cancelled.
 */
export function useDraft<Value>(
  key: string,
  initial: () => Value,
): [Value, Dispatch<SetStateAction<Value>>, () => void] {
  const [untouched] = useState(initial);
  const [value, setValue] = useState<Value>(
    () => JSON.parse(sessionStorage.getItem(storageKey(key)) ?? 'null') ?? untouched,
  );
  useEffect(() => {
    if (value === untouched) return;
    try {
      sessionStorage.setItem(storageKey(key), JSON.stringify(value));
    } catch {
      // A draft too large for the browser's store still lasts as long as its screen.
    }
  }, [key, value, untouched]);
  const forget = (): void => {
    sessionStorage.removeItem(storageKey(key));
    setValue(untouched);
  };
  return [value, setValue, forget];
}

export function forgetAllDrafts(): void {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(storageKey(''))) sessionStorage.removeItem(key);
}
