import { useEffect, useEffectEvent, useState } from 'react';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { askAgain } from '../../api/hooks.ts';
import { useSettings } from '../../api/settings.ts';
import { resolveFixture } from '../../game/play/computer/resolve-fixture.ts';

interface DueFixtures {
  /** Undefined when none is due. */
  readonly share: number | undefined;
  readonly error: unknown;
  retry(): void;
}

/** Plays them one by one while the screen is open, so that they never slow the player's own match. The rest wait for the next visit. */
export function useDueFixtures(due: readonly FixtureView[]): DueFixtures {
  const [{ rules }] = useSettings('play');
  const [most, setMost] = useState(due.length);
  const [error, setError] = useState<unknown>(null);
  if (due.length > most) setMost(due.length);
  const fixtureId = error ? undefined : due[0]?.id;
  const resolve = useEffectEvent((id: number, signal: AbortSignal) =>
    resolveFixture(id, rules, { signal, isBrief: true }).catch((thrown) => {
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
