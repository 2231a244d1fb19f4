import { z } from 'zod';
import type { PlayerId } from '../people/player.ts';
import type { Fact } from './fact.ts';
import { withKind } from './older-shapes.ts';

/** Counts from 1 within its competition. */
export type EntrantId = number;

export const TEAM_SIZES = [3, 4] as const;
export type TeamSize = (typeof TEAM_SIZES)[number];

/** The kind of entrant that a competition is for. A team's `size` is that of its line-up. */
export const playedBySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['person', 'pair']) }),
  z.object({ kind: z.literal('team'), size: z.literal(TEAM_SIZES) }),
]);
export type PlayedBy = z.output<typeof playedBySchema>;

/** How many players of an entrant each play their own games in a fixture. It is 1 for a person, and for a pair too. */
export const meetingSize = (playedBy: PlayedBy): number => (playedBy.kind === 'team' ? playedBy.size : 1);

/** How many play for one entrant, without the reserves. */
export const lineUpSize = (playedBy: PlayedBy): number => (playedBy.kind === 'pair' ? 2 : meetingSize(playedBy));

/** Points that the organiser has added to a stage's table or, if negative, deducted. */
export const adjustmentSchema = z.object({ stage: z.number(), points: z.number(), reason: z.string() });
export type Adjustment = Fact<typeof adjustmentSchema>;

export const startRatingsSchema = z.array(z.int().nullable());

const anyEntrant = z.object({
  id: z.number(),
  /** Null is a missing player. A team lists its usual line-up, and then its reserves. */
  players: z.array(z.number().nullable()),
  /** Position in the seeding list, from 1. */
  seed: z.number(),
  /** The rating that the seed rests on. */
  rating: z.number().nullable(),
  /** For each of `players`, the rating that goals of start rest on. */
  startRatings: startRatingsSchema.optional(),
  /** The position in an outside ranking that the seed rests on. */
  ranking: z.number().optional(),
  /** The players' club, by which the draws keep club mates apart. It is empty for a host without a name. */
  club: z.string().optional(),
  late: z.boolean(),
  withdrawn: z.boolean(),
  adjustments: z.array(adjustmentSchema).optional(),
  /** Only on the entry list, and so without a seed. */
  undrawn: z.literal(true).optional(),
});

/** The name of an entrant that has played, and has then lost a player to a merge. */
const formerName = z.string().optional();

export const entrantSchema = z.preprocess(
  withKind,
  z.discriminatedUnion('kind', [
    anyEntrant.extend({ kind: z.literal('person'), formerName }),
    anyEntrant.extend({ kind: z.literal('pair'), formerName }),
    anyEntrant.extend({ kind: z.literal('team'), teamName: z.string() }),
  ]),
);
export type Entrant = Fact<typeof entrantSchema>;

type Who<One> = One extends Entrant ? Pick<One, keyof One & ('kind' | 'players' | 'teamName' | 'formerName')> : never;

/** Who an entrant is, without its part in the competition. */
export type Entry = Who<Entrant>;

/** Undefined for an entrant who goes by the names of its players. */
export const ownNameOf = (entry: Entry): string | undefined =>
  entry.kind === 'team' ? entry.teamName : entry.formerName;

/** Puts an entry together from its players and its own name, if it has one. */
export const entryOf = (kind: Entry['kind'], players: Entry['players'], name?: string | null): Entry =>
  kind === 'team'
    ? { kind, players, teamName: name ?? '' }
    : { kind, players, ...(name != null && { formerName: name }) };

export const playersOf = (entries: readonly Entry[]): (PlayerId | null)[] => entries.flatMap(({ players }) => players);
