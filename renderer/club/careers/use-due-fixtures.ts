import { useEffect, useEffectEvent, useState } from 'react';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { askAgain } from '../../api/hooks.ts';
import { resolveFixture } from '../../game/play/computer/resolve-fixture.ts';

interface DueFixtures {
  /** The share that has been played, from 0 to 1, or undefined when no fixture is due. */
  readonly share: number | undefined;
  readonly error: unknown;
  retry(): void;
}

/**
 * Plays the computers' due fixtures one by one, but only while the career screen is open, so that they never slow the
 * player's own match. Any that are left wait for the next visit.
 */
export function useDueFixtures(due: readonly FixtureView[]): DueFixtures {
  const [most, setMost] = useState(due.length);
  const [error, setError] = useState<unknown>(null);
  if (due.length > most) setMost(due.length);
  const fixtureId = error ? undefined : due[0]?.id;
  const resolve = useEffectEvent((id: number, signal: AbortSignal) =>
    resolveFixture(id, { signal, isBrief: true }).catch((thrown) => {
      if (signal.aborted) return;
      setError(thrown);
      askAgain('careers.get');
    }),
  );
  useEffect(() => {
    if (fixtureId === undefined) return;
    const working = new AbortController();
    void resolve(fixtureId, working.signal);
    return () => working.abort();
  }, [fixtureId]);
  return {
    share: due.length > 0 ? 1 - due.length / most : undefined,
    error: due.length > 0 ? error : null,
    retry: () => setError(null),
  };
}
