import { z } from 'zod';
import type { PlayerId } from '../../people/player.ts';
import { patchSchema } from '../changes/patch.ts';
import { type Competition, FIXTURE_IDS_PER_COMPETITION, type Fixture, isPlayed, type Slot } from '../competition.ts';

/** As it stands in a file: with the id 0, and with keys for its players. A result's `matchId` is its place in the file's `matches`. */
export const handedSchema = patchSchema
  .omit({ removed: true })
  .required()
  .extend({ id: z.literal(0), nextFixtureId: z.int().min(0).max(FIXTURE_IDS_PER_COMPETITION) });

export interface Numbering {
  /** 0 in a file. */
  readonly id: number;
  player(id: PlayerId): PlayerId | null;
  match(id: number): number;
}

/** The same competition under the ids of another club, or of a file. Its division and its event mean nothing there. */
export function renumbered(competition: Competition, numbering: Numbering): Competition {
  const shifted = (id: number): number => id + (numbering.id - competition.id) * FIXTURE_IDS_PER_COMPETITION;
  const slotOf = (slot: Slot): Slot => {
    if (slot === null || typeof slot === 'number') return slot;
    return 'winnerOf' in slot ? { winnerOf: shifted(slot.winnerOf) } : { loserOf: shifted(slot.loserOf) };
  };
  const fixtureOf = ({ id, home, away, game, sequel, result, ...rest }: Fixture): Fixture => ({
    ...{ ...rest, id: shifted(id), home: slotOf(home), away: slotOf(away) },
    ...(game && { game: { ...game, of: shifted(game.of) } }),
    ...(sequel && { sequel: { ...sequel, of: shifted(sequel.of) } }),
    ...(result && { result: isPlayed(result) ? { ...result, matchId: numbering.match(result.matchId) } : result }),
  });
  const {
    division: _division,
    partOf: _partOf,
    event: _event,
    announcement: _announcement,
    ...setup
  } = competition.setup;
  return {
    ...competition,
    id: numbering.id,
    setup,
    entrants: competition.entrants.map((entrant) => ({
      ...entrant,
      players: entrant.players.map((player) => (player === null ? null : numbering.player(player))),
    })),
    fixtures: competition.fixtures.map(fixtureOf),
    nextFixtureId: shifted(competition.nextFixtureId),
  };
}

/**
 * What a club keeps of a version that it gave out or took in. Versions before format 5 lack the `people`.
 * A category stands in a field called `name`, where an erasure finds it.
 */
export const keptVersionSchema = handedSchema.extend({
  people: z.array(z.object({ key: z.number(), categories: z.array(z.object({ name: z.string() })) })).default([]),
});
export type KeptVersion = z.output<typeof keptVersionSchema>;
export type KeptPeople = KeptVersion['people'];

export const keptVersionOf = ({
  competition,
  players,
}: {
  competition: Competition;
  players: readonly { key: number; categories: readonly string[] }[];
}): unknown => ({
  ...competition,
  people: players.map(({ key, categories }) => ({ key, categories: categories.map((name) => ({ name })) })),
});
