import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { KIT_NAMES } from '../core/club/kit.ts';
import { fileTooLarge, LIMITS as READING } from '../core/files/reading.ts';
import { matchReportSchema } from '../core/match/report.ts';
import { refusal } from '../core/refusal.ts';
import { bySideSchema } from '../core/rules/terms.ts';
import { patchSchema } from '../core/tournament/changes/patch.ts';
import {
  type Competition,
  FIXTURE_IDS_PER_COMPETITION,
  type Fixture,
  isPlayed,
} from '../core/tournament/competition.ts';
import { LIMITS } from '../core/tournament/limits.ts';
import { checkScore, foulSchema } from '../core/tournament/score.ts';
import { checkStages } from '../core/tournament/setup.ts';
import { stateOf } from '../core/tournament/state/state.ts';
import { LEVELS } from '../core/vocabulary.ts';

/** A `.tippevent` file is JSON in gzip, whose checksum shows any damage. */

const KIND = 'tipp-club competition';
/** It goes up whenever the file gains something that an earlier release would drop. */
const FORMAT = 2;
const MOST_ROUNDS = 100_000;

const key = z.int().positive();

/** With the id 0, and with keys for its players. A result's `matchId` is its place in the file's `matches`. */
export const handedSchema = patchSchema
  .omit({ removed: true })
  .required()
  .extend({ id: z.literal(0), nextFixtureId: z.int().min(0).max(FIXTURE_IDS_PER_COMPETITION) });

const playerSchema = z.object({
  key,
  name: z.string(),
  club: z.string().nullable(),
  categories: z.array(z.string()),
  ranking: z.int().nullable(),
  guest: z.boolean(),
  kit: z.enum(KIT_NAMES),
  computer: z.enum(LEVELS).nullable(),
  /** Has asked not to be named in public. Format 1 has neither this nor `erased`. */
  leftOut: z.boolean().default(false),
  erased: z.boolean().default(false),
});
export type HandedPlayer = z.output<typeof playerSchema>;

const matchSchema = z.object({
  players: bySideSchema(z.array(key).min(1).max(2)),
  fouls: z.array(foulSchema),
  origin: z.enum(['screen', 'typed', 'imported']),
  playedAt: z.int(),
  details: matchReportSchema
    .omit({ score: true, decider: true, shootOut: true, fouls: true })
    .extend({ kits: bySideSchema(z.enum(KIT_NAMES)) })
    .nullable(),
});

const envelope = z.object({ kind: z.literal(KIND), format: z.int() });
const fileSchema = z.object({
  uid: z.string().regex(/^[\w-]{16,64}$/),
  /** This file's own, and those of all that its club had given out or taken in before. */
  version: z.uuid(),
  earlier: z.array(z.uuid()),
  club: z.string(),
  competition: handedSchema,
  players: z.array(playerSchema).max(READING.players),
  matches: z.array(matchSchema),
  history: z.array(z.object({ at: z.int(), text: z.object({ en: z.string(), de: z.string() }) })),
});
export type HandoverFile = Omit<z.output<typeof fileSchema>, 'competition'> & { readonly competition: Competition };

export function checkSize({ fixtures }: Pick<Competition, 'fixtures'>): void {
  if (fixtures.length > LIMITS.handedOver) throw refusal('handover-too-large', { most: LIMITS.handedOver });
}

/** Whether everything that it refers to is there, which no schema can say. */
function isWhole({ competition, players, matches }: HandoverFile): boolean {
  const { setup, entrants, draws, fixtures, nextFixtureId } = competition;
  const [keys, entrantIds] = [new Set(players.map((one) => one.key)), new Set(entrants.map(({ id }) => id))];
  const earlier = new Set<number>();
  const isSound = ({ id, stage, round, home, away, game, result }: Fixture, at: number): boolean => {
    const sources = [home, away].flatMap((slot) => (slot && typeof slot === 'object' ? Object.values(slot) : []));
    const hasSides = [home, away].every((slot) => typeof slot !== 'number' || entrantIds.has(slot));
    const hasSources = [...sources, ...(game ? [game.of] : [])].every((source) => earlier.has(source));
    const isInOrder = Number.isInteger(id) && id > (fixtures[at - 1]?.id ?? -1) && id < nextFixtureId;
    earlier.add(id);
    if (isPlayed(result)) checkScore(result.score);
    const hasMatch = !isPlayed(result) || result.matchId in matches;
    return hasSides && hasSources && isInOrder && hasMatch && stage in setup.stages && round <= MOST_ROUNDS;
  };
  const named = [
    ...entrants.flatMap((one) => one.players),
    ...matches.flatMap((one) => Object.values(one.players).flat()),
  ];
  checkStages(setup.stages);
  return (
    entrantIds.size === entrants.length &&
    named.every((player) => player === null || keys.has(player)) &&
    draws.every((draw) => !draw || draw.groups.flat().every((id) => entrantIds.has(id))) &&
    fixtures.every(isSound) &&
    Boolean(stateOf(competition))
  );
}

function unpacked(bytes: Uint8Array): unknown {
  if (bytes.length > READING.bytes) throw fileTooLarge();
  try {
    return JSON.parse(gunzipSync(bytes, { maxOutputLength: READING.unpackedMegabytes * 2 ** 20 }).toString());
  } catch (error) {
    if (error instanceof RangeError)
      throw refusal('handover-too-large/unpacked', { megabytes: READING.unpackedMegabytes });
    throw refusal('handover-damaged');
  }
}

export function readHandover(bytes: Uint8Array): HandoverFile {
  const content = unpacked(bytes);
  const format = envelope.safeParse(content).data?.format;
  if (format === undefined) throw refusal('handover-damaged/other');
  if (format > FORMAT) throw refusal('handover-newer', { format, known: FORMAT });
  const { data: file } = fileSchema.safeParse(content);
  if (!file) throw refusal('handover-damaged');
  checkSize(file.competition);
  try {
    if (isWhole(file)) return file;
  } catch {
    // Facts that cannot be worked out are damage too.
  }
  throw refusal('handover-damaged');
}

export function handoverBytes(file: HandoverFile): Uint8Array {
  const bytes = gzipSync(JSON.stringify({ kind: KIND, format: FORMAT, ...file }));
  if (bytes.length > READING.bytes) throw refusal('handover-too-large/replays', { megabytes: READING.megabytes });
  return new Uint8Array(bytes);
}
