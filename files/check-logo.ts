import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { LARGEST_LOGO } from '../core/api/club.ts';
import { Refusal, refusal } from '../core/refusal.ts';

const MOST_BYTES = 5 * 1024 * 1024;
/** The number of channels for each colour type in a PNG's header. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

type Pass = readonly [left: number, top: number, across: number, down: number];
const ONE_PASS: readonly Pass[] = [[0, 0, 1, 1]];
const INTERLACED: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const tooLarge = (): Refusal => refusal('logo-too-large', { pixels: LARGEST_LOGO });

function chunksOf(png: Buffer, type: string): Buffer[] {
  const found: Buffer[] = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12)
    if (png.toString('latin1', at + 4, at + 8) === type)
      found.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  return found;
}

/**
 * Checks that the picture's data unpacks to exactly the size that its header states. pngjs does not check that: it unpacks
 * an interlaced picture without any limit, and fills up one that is too short with uninitialised memory.
 */
function hasDataOfItsSize(png: Buffer): boolean {
  const [header, another] = chunksOf(png, 'IHDR');
  if (!header || another) return false;
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  if (Math.max(width, height) > LARGEST_LOGO) throw tooLarge();
  const bitsAPixel = header.readUInt8(8) * (CHANNELS[header.readUInt8(9)] ?? 0);
  const size = (header.readUInt8(12) ? INTERLACED : ONE_PASS).reduce((sum, [left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    return columns > 0 ? sum + rows * (1 + Math.ceil((columns * bitsAPixel) / 8)) : sum;
  }, 0);
  return size > 0 && inflateSync(Buffer.concat(chunksOf(png, 'IDAT')), { maxOutputLength: size }).length === size;
}

function decoded(bytes: Uint8Array): PNG | Refusal {
  if (bytes.length > MOST_BYTES) return tooLarge();
  const png = Buffer.from(bytes);
  try {
    return hasDataOfItsSize(png) ? PNG.sync.read(png) : refusal('logo-unreadable');
  } catch (error) {
    return error instanceof Refusal ? error : refusal('logo-unreadable');
  }
}

/** A logo is a PNG of modest size whose every pixel can be read. */
export function checkLogo(bytes: Uint8Array): void {
  const picture = decoded(bytes);
  if (picture instanceof Refusal) throw picture;
}

/** Returns null for a broken logo, which an earlier release or a backup may have stored. */
export const soundLogo = (bytes: Uint8Array | null): Uint8Array | null =>
  bytes && !(decoded(bytes) instanceof Refusal) ? bytes : null;

/** Like `soundLogo`, but encodes the logo again as a plain PNG, because the PDF writer cannot read every kind. */
export function plainLogo(bytes: Uint8Array | null): Buffer | null {
  const picture = bytes && decoded(bytes);
  return !picture || picture instanceof Refusal ? null : PNG.sync.write(picture, { filterType: 1 });
}
