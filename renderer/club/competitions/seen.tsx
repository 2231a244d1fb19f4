import { useIsFetching } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useCompetition } from './competition-context.ts';

/** Which version of the open competition the user has seen. It is read when a command is sent, so it draws nothing again. */
interface Seen {
  readonly id: number;
  version(): string;
  /** Tells it that the user's own command has been applied. */
  catchUp(): void;
}

export const SeenContext = createContext<Seen>({ id: 0, version: () => '', catchUp: () => {} });

/** A page shows a new version once all of its answers have come. */
export function SeenOnPage({ children }: { children: ReactNode }): ReactNode {
  const [{ id, version }, isFetching] = [useCompetition(), useIsFetching() > 0];
  const [shown] = useState({ version });
  const [seen] = useState<Seen>({ id, version: () => shown.version, catchUp: () => {} });
  useEffect(() => {
    if (!isFetching) shown.version = version;
  }, [shown, version, isFetching]);
  return <SeenContext value={seen}>{children}</SeenContext>;
}

/** A form was filled in from the version at which it opened. One that stays open after a command follows the page from then on. */
export function SeenInDialog({ children }: { children: ReactNode }): ReactNode {
  const page = use(SeenContext);
  const [seen] = useState((): Seen => {
    let opened: string | null = page.version();
    return {
      id: page.id,
      version: () => opened ?? page.version(),
      catchUp: () => {
        opened = null;
      },
    };
  });
  return <SeenContext value={seen}>{children}</SeenContext>;
}
