import { useEffect, useState } from 'react';
import { useParty } from './party.ts';

interface PartyOwnership {
  /** Null until it is known. */
  readonly isOwn: boolean | null;
  takeOver(): void;
}

/** A party is played in one window at a time, since two would both speak to its phones. */
export function useOwnParty(): PartyOwnership {
  const [isOwn, setOwn] = useState<boolean | null>(null);
  const [takeOvers, setTakeOvers] = useState(0);
  useEffect(() => {
    const { promise: left, resolve: leave } = Promise.withResolvers<void>();
    navigator.locks
      .request('party', takeOvers > 0 ? { steal: true } : { ifAvailable: true }, async (lock) => {
        await useParty.persist.rehydrate();
        setOwn(lock !== null);
        await left;
      })
      // The request is rejected when another window takes over.
      .catch(() => setOwn(false));
    return leave;
  }, [takeOvers]);
  return { isOwn, takeOver: () => setTakeOvers(takeOvers + 1) };
}
