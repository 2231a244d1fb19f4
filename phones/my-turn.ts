import { isToCome, type LiveEntrant } from '../core/api/live-page.ts';
import type { ShownCall, ShownMatch, ShownView } from './received.ts';

/** What one entrant has to do next. */
export type MyTurn =
  | { readonly kind: 'play' | 'referee'; readonly call: ShownCall }
  | { readonly kind: 'queued'; readonly call: ShownCall; readonly place: number }
  | { readonly kind: 'later'; readonly match: ShownMatch }
  | { readonly kind: 'placed'; readonly place: number };

export const involves = ({ home, away }: ShownMatch, entrantId: number | undefined): boolean =>
  home === entrantId || away === entrantId;

/** Whoever reads the page: an entrant, or one member of a team, who then has the team's id. */
export type Reader = Pick<LiveEntrant, 'id' | 'name' | 'playerIds'>;

export const readersOf = ({ entrants }: ShownView): Reader[] =>
  entrants.flatMap((entrant) => [
    entrant,
    ...(entrant.members ?? []).map(({ id, name }) => ({
      id: entrant.id,
      name: `${name} (${entrant.name})`,
      playerIds: [id],
    })),
  ]);

export const playsIn = (call: ShownCall, reader: Reader | undefined): boolean =>
  call.playerIds.some((id) => reader?.playerIds.includes(id));

/** The most urgent turn comes first. A team can be at several tables, and anyone may referee before their own match. */
export function turnsOf(view: ShownView, reader: Reader): MyTurn[] {
  const { id, playerIds } = reader;
  const placed = view.places.find(({ entrantId }) => entrantId === id);
  if (placed) return [{ kind: 'placed', place: placed.place }];
  const isMine = (call: ShownCall): boolean => playsIn(call, reader);
  const refereeing = view.playing
    .filter(({ referee }) => referee && playerIds.includes(referee.id))
    .map((call): MyTurn => ({ kind: 'referee', call }));
  const playing = view.playing.filter(isMine).map((call): MyTurn => ({ kind: 'play', call }));
  if (playing.length > 0) return [...playing, ...refereeing];
  const queued = view.next.find(isMine);
  if (queued) return [...refereeing, { kind: 'queued', call: queued, place: view.next.indexOf(queued) + 1 }];
  const match = view.matches.find((candidate) => involves(candidate, id) && isToCome(candidate));
  return match ? [...refereeing, { kind: 'later', match }] : refereeing;
}
