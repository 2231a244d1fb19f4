import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { PRIVATE_FILE } from '../../../db/private-folder.ts';

const FILE = 'browser-secret';
const KEY_BYTES = 32;

/** The secret that lets a browser in. It differs by port, so one sent to another program on the usual port opens no other. */
export class Secret {
  readonly #key: Buffer;

  private constructor(key: Buffer) {
    this.#key = key;
  }

  /** It is kept beside the database and not in it, so no backup holds it and a damaged club can still be reached. */
  static async of(folder: string): Promise<Secret> {
    const file = join(folder, FILE);
    // A copy of the folder may have lost the mode.
    await chmod(file, PRIVATE_FILE).catch(() => {});
    const kept = await readFile(file).catch(() => null);
    if (kept?.length === KEY_BYTES) return new Secret(kept);
    const key = randomBytes(KEY_BYTES);
    await writeFile(file, key, { mode: PRIVATE_FILE, flush: true }).catch(() =>
      console.error(`“${file}” cannot be written, so this address lasts only until Tipp Club stops.`),
    );
    return new Secret(key);
  }

  at(port: number): string {
    return createHmac('sha256', this.#key).update(String(port)).digest('hex').slice(0, 32);
  }

  admits(request: IncomingMessage, given: string | undefined): boolean {
    const [expected, actual] = [Buffer.from(this.#expectedOf(request)), Buffer.from(given ?? '')];
    return actual.length === expected.length && timingSafeEqual(actual, expected);
  }

  /** Shows a tab that this host knows the secret, without giving it away. */
  proof(request: IncomingMessage, challenge: string): Uint8Array<ArrayBuffer> {
    return new Uint8Array(createHmac('sha256', this.#expectedOf(request)).update(challenge).digest());
  }

  #expectedOf({ socket }: IncomingMessage): string {
    return this.at(socket.localPort ?? 0);
  }
}
