import { useIsFetching } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';
import { useCompetition } from './competition-context.ts';

/** By competition. A page of an event also shows the matches of its other competitions. */
type Versions = Readonly<Record<number, string>>;

/** Which version of the open competition the user has seen. It is read when a command is sent, so it draws nothing again. */
interface Seen {
  readonly id: number;
  versions(): Versions;
  /** Of the open competition, or of another in its event. */
  version(competitionId?: number): string;
  /** Tells it that the user's own command has been applied. */
  catchUp(): void;
}

const seenAs = (id: number, versions: () => Versions, catchUp = (): void => {}): Seen => ({
  id,
  versions,
  version: (competitionId = id) => versions()[competitionId] ?? '',
  catchUp,
});

export const SeenContext = createContext(seenAs(0, () => ({})));

const versionsIn = (competition: CompetitionView): Versions =>
  Object.fromEntries((competition.event?.competitions ?? [competition]).map(({ id, version }) => [id, version]));

/** A page shows a new version once all of its answers have come. */
export function SeenOnPage({ children }: { children: ReactNode }): ReactNode {
  const [competition, isFetching] = [useCompetition(), useIsFetching() > 0];
  const [shown] = useState({ versions: versionsIn(competition) });
  const [seen] = useState(() => seenAs(competition.id, () => shown.versions));
  useEffect(() => {
    if (!isFetching) shown.versions = versionsIn(competition);
  }, [shown, competition, isFetching]);
  return <SeenContext value={seen}>{children}</SeenContext>;
}

/** A form was filled in from the version at which it opened. One that stays open after a command follows the page from then on. */
export function SeenInDialog({ children }: { children: ReactNode }): ReactNode {
  const page = use(SeenContext);
  const [seen] = useState((): Seen => {
    let opened: Versions | null = page.versions();
    const catchUp = (): void => {
      opened = null;
    };
    return seenAs(page.id, () => opened ?? page.versions(), catchUp);
  });
  return <SeenContext value={seen}>{children}</SeenContext>;
}
