import { crc32 } from 'node:zlib';
import { LARGEST_LOGO } from '../core/api/club.ts';
import { refusal } from '../core/refusal.ts';

const PNG_START = '89504e470d0a1a0a0000000d49484452';
const MOST_BYTES = 5 * 1024 * 1024;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;

function hasWholeChunks(png: Buffer): boolean {
  const types: string[] = [];
  for (let at = 8; at + CHUNK_FRAME <= png.length; ) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 > png.length || crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end)) return false;
    types.push(png.toString('latin1', at + 4, at + 8));
    at = end + 4;
  }
  return types.includes('IDAT') && types.at(-1) === 'IEND';
}

/** A logo is a whole PNG of modest size, so that no certificate fails on it later. */
export function checkLogo(bytes: Uint8Array): void {
  const png = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (png.length > MOST_BYTES) throw refusal('logo-too-large', { pixels: LARGEST_LOGO });
  if (png.toString('hex', 0, 16) !== PNG_START || !hasWholeChunks(png)) throw refusal('logo-unreadable');
  if (Math.max(png.readUInt32BE(16), png.readUInt32BE(20)) > LARGEST_LOGO)
    throw refusal('logo-too-large', { pixels: LARGEST_LOGO });
}
