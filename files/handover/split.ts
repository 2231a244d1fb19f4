import { LIMITS } from '../../core/club/competitions/limits.ts';
import { refusal } from '../../core/refusal.ts';

/**
 * Parsed JSON can take fifty times the room of its text, so the text is measured first. The matches, which with their
 * replays are nearly all of a large file, are cut out to be parsed one at a time.
 */

/** Each limit is higher than the largest competition that can be handed over needs. */
const MOST = {
  depth: 16,
  stringBytes: 2 ** 20,
  /** In the whole file. */
  values: 36_000_000,
  containers: 10_000_000,
  keys: 4_000_000,
  /** In what is parsed at once: one match, or all the rest. */
  partValues: 1_500_000,
  partBytes: 32 * 2 ** 20,
  /** In one match. */
  unknownKeys: 20,
} as const;

const [QUOTE, BACKSLASH, COMMA, COLON] = [0x22, 0x5c, 0x2c, 0x3a];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const MATCHES_KEY = Buffer.from('"matches"');

export interface MatchPart {
  readonly json: Buffer;
  readonly keys: number;
}

export interface Parts {
  /** The file with an empty list of matches. */
  readonly outline: Buffer;
  readonly matches: readonly MatchPart[];
}

function bound(size: number, most: number): void {
  if (size > most) throw refusal('handover-too-large/parts');
}

/** The position of the quote that ends the string which begins at `start`. */
function endOfString(json: Buffer, start: number): number {
  let at = start + 1;
  while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
  bound(at - start, MOST.stringBytes);
  return at;
}

/** It only counts and cuts. Whether the parts are JSON is for the parser to say. */
export function splitHandover(json: Buffer): Parts {
  const matches: MatchPart[] = [];
  let [depth, values, containers, keys, valuesInMatches] = [0, 0, 0, 0, 0];
  let isAtMatchesKey = false;
  /** Where the list of matches begins and ends, and where the match at hand began. */
  let [listStart, listEnd, matchStart, valuesBefore, keysBefore] = [-1, -1, -1, 0, 0];
  const endMatch = (at: number): void => {
    bound(values - valuesBefore, MOST.partValues);
    bound(at - matchStart, MOST.partBytes);
    bound(matches.push({ json: json.subarray(matchStart, at), keys: keys - keysBefore }), LIMITS.handedOver);
    valuesInMatches += values - valuesBefore;
    [matchStart, valuesBefore, keysBefore] = [at + 1, values, keys];
  };
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === COMMA) {
      values++;
      if (depth === 2 && matchStart >= 0) endMatch(at);
    } else if (byte === QUOTE) {
      const end = endOfString(json, at);
      if (depth === 1)
        isAtMatchesKey = end - at === MATCHES_KEY.length - 1 && MATCHES_KEY.equals(json.subarray(at, end + 1));
      at = end;
    } else if (byte === COLON) keys++;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      containers++;
      bound(++depth, MOST.depth);
      if (depth === 2 && byte === OPEN_LIST && isAtMatchesKey && listStart < 0)
        [listStart, matchStart, valuesBefore, keysBefore] = [at + 1, at + 1, values, keys];
    } else if ((byte === CLOSE_LIST || byte === CLOSE_OBJECT) && --depth === 1 && matchStart >= 0) {
      if (values > valuesBefore || matches.length > 0) endMatch(at);
      [listEnd, matchStart] = [at, -1];
    }
  }
  bound(values, MOST.values);
  bound(containers, MOST.containers);
  bound(keys, MOST.keys);
  bound(values - valuesInMatches, MOST.partValues);
  const around = listEnd < 0 ? [json] : [json.subarray(0, listStart), json.subarray(listEnd)];
  bound(
    around.reduce((sum, { length }) => sum + length, 0),
    MOST.partBytes,
  );
  return { outline: Buffer.concat(around), matches };
}

function keysIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const inner: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return inner.reduce<number>((sum, one) => sum + keysIn(one), Array.isArray(value) ? 0 : inner.length);
}

/** Made-up keys are the slowest thing to parse, so the first match that has many ends the reading. `kept` is what the schema left of it. */
export const boundUnknownKeys = ({ keys }: MatchPart, kept: unknown): void =>
  bound(keys - keysIn(kept), MOST.unknownKeys);
