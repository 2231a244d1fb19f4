import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import type { NamedFile } from '../../../core/api/desktop.ts';
import { fileTooLarge, LIMITS } from '../../../core/files/reading.ts';
import { Refusal, refusal } from '../../../core/refusal.ts';
import { causeInWords } from '../../../files/write-whole.ts';

/** `-` is standard input. Stops at the limit, however much more there is. */
export async function readInput(path: string): Promise<NamedFile> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > LIMITS.bytes) throw fileTooLarge();
      chunks.push(chunk);
    }
    return { name: path === '-' ? '' : basename(path), bytes: Buffer.concat(chunks) };
  } catch (error) {
    throw error instanceof Refusal ? error : refusal('cannot-open/input', { path, cause: causeInWords(error) });
  }
}
