import type { ReactNode } from 'react';
import type { Named } from '../../../../core/club/competitions/views/types.ts';
import { PlayerName } from '../../../ui/kit.tsx';

/** A player's name leads to their page; a team has none. */
export function EntrantName({ entrant: { name, playerId } }: { entrant: Named }): ReactNode {
  return <PlayerName name={name} id={playerId ?? undefined} />;
}
