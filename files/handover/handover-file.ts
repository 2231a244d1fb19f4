import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Competition } from '../../core/club/competitions/competition.ts';
import { withCause } from '../../core/club/competitions/consistency/values.ts';
import { LIMITS } from '../../core/club/competitions/limits.ts';
import { fileTooLarge, LIMITS as READING } from '../../core/files/reading.ts';
import { packDetails } from '../../core/game/match/details.ts';
import { refusal } from '../../core/refusal.ts';
import { checkHandover } from './check.ts';
import { type HandoverContent, type HandoverFile, matchSchema, outlineSchema, parserOf } from './schema.ts';
import { boundUnknownKeys, type MatchPart, splitHandover } from './split.ts';
import { withTidyTexts } from './tidy.ts';

/** A `.tippevent` file is JSON in gzip, whose checksum shows any damage. */

const KIND = 'tipp-club competition';
/** It goes up whenever the file gains something that an earlier release would drop. */
const FORMAT = 8;
const MOST_UNPACKED = READING.unpackedMegabytes * 2 ** 20;

const envelope = z.object({ kind: z.literal(KIND), format: z.int().min(1) });
const [parseOutline, parseMatch] = [parserOf(outlineSchema), parserOf(matchSchema)];

export function checkSize({ fixtures }: Pick<Competition, 'fixtures'>): void {
  if (fixtures.length > LIMITS.handedOver) throw refusal('handover-too-large', { most: LIMITS.handedOver });
}

function unpacked(bytes: Uint8Array): Buffer {
  if (bytes.length > READING.bytes) throw fileTooLarge();
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED, chunkSize: 2 ** 20 });
  } catch (error) {
    if (error instanceof RangeError)
      throw refusal('handover-too-large/unpacked', { megabytes: READING.unpackedMegabytes });
    throw refusal('handover-damaged');
  }
}

function parsed(json: Buffer): unknown {
  try {
    return JSON.parse(json.toString());
  } catch {
    throw refusal('handover-damaged');
  }
}

const asDamage = <Value>(check: () => Value): Value => withCause('handover-damaged/cause', {}, check);

function readMatch(part: MatchPart, at: number): HandoverFile['matches'][number] {
  const content = parsed(part.json);
  const kept = asDamage(() => parseMatch(content, 'matches', String(at)));
  boundUnknownKeys(part, kept);
  const { details, ...match } = kept;
  return { ...match, report: details && packDetails(details) };
}

/** Refuses a file that is too large before it parses any of it, and one that contradicts itself with the cause. */
export function readHandover(bytes: Uint8Array): HandoverFile {
  const parts = splitHandover(unpacked(bytes));
  const content = parsed(parts.outline);
  const format = envelope.safeParse(content).data?.format;
  if (format === undefined) throw refusal('handover-damaged/other');
  if (format > FORMAT) throw refusal('handover-newer', { format, known: FORMAT });
  const outline = asDamage(() => parseOutline(content));
  checkSize(outline.competition);
  const file = { ...outline, matches: parts.matches.map(readMatch) };
  asDamage(() => checkHandover(file));
  return { ...file, competition: withTidyTexts(file.competition) };
}

/** Reads the file back before returning it, so that we never give out a file that we would refuse. */
export function handoverBytes(content: HandoverContent): Uint8Array {
  const json = Buffer.from(JSON.stringify({ kind: KIND, format: FORMAT, ...content }));
  const bytes = json.length <= MOST_UNPACKED && gzipSync(json);
  if (!bytes || bytes.length > READING.bytes)
    throw refusal('handover-too-large/replays', { megabytes: bytes ? READING.megabytes : READING.unpackedMegabytes });
  readHandover(bytes);
  return new Uint8Array(bytes);
}
