import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { LiveView } from '../../../core/api/live-page.ts';
import { NEWS_MS } from '../../../core/api/phone-link.ts';
import type { Language } from '../../../core/language.ts';
import type { Attendant, Phone } from './gate.ts';
import { wordedJson } from './wording.ts';

/** An update waits this long, so that the organiser's screen is answered first and a burst of changes is sent once. */
const SETTLE_MS = 100;
/** Phones are told a few at a time, so that the organiser's calls never queue behind a whole hall's downloads. */
const PHONES_A_TURN = 16;
const TURN_MS = 5;

interface Snapshot {
  readonly view: LiveView;
  readonly version: string;
  /** Each is made when the first phone asks for that language. */
  readonly bodies: { [One in Language]?: Record<'plain' | 'zipped', Buffer<ArrayBuffer>> };
}

function snapshotOf(view: LiveView): Snapshot {
  return { view, version: hash('sha256', JSON.stringify(view), 'base64url').slice(0, 16), bodies: {} };
}

/**
 * Builds the view once for each change and language, however many phones ask, and tells them when there is a new one.
 * No request from a phone can cause more work than that.
 */
export class LiveFeed {
  readonly #read: () => Promise<LiveView>;
  readonly #onFailure: (error: unknown) => void;
  readonly #phones = new Set<Phone>();
  readonly #repeat = setInterval(() => this.#tell(this.#phones), NEWS_MS).unref();
  /** The phones that have yet to be told the version, in the order in which they will be. */
  readonly #untold = new Set<Phone>();
  #snapshot: Snapshot;
  #turn?: NodeJS.Timeout;
  #update?: NodeJS.Timeout;

  constructor(first: LiveView, read: () => Promise<LiveView>, onFailure: (error: unknown) => void) {
    this.#snapshot = snapshotOf(first);
    this.#read = read;
    this.#onFailure = onFailure;
  }

  refresh(): void {
    this.#update ??= setTimeout(() => {
      this.#update = undefined;
      this.#read().then((view) => this.#publish(snapshotOf(view)), this.#onFailure);
    }, SETTLE_MS);
  }

  view(language: Language, acceptsGzip: boolean): Response {
    const { view, version, bodies } = this.#snapshot;
    if (!bodies[language]) {
      const plain = Buffer.from(wordedJson(view, language));
      bodies[language] = { plain, zipped: gzipSync(plain) };
    }
    const headers = new Headers({
      'content-type': 'application/json',
      'cache-control': 'no-store',
      etag: `"${version}"`,
    });
    if (acceptsGzip) headers.set('content-encoding', 'gzip');
    return new Response(bodies[language]?.[acceptsGzip ? 'zipped' : 'plain'], { headers });
  }

  watch(phone: Phone): Attendant {
    this.#phones.add(phone);
    this.#tell([phone]);
    const leave = (): void => {
      this.#phones.delete(phone);
      this.#untold.delete(phone);
    };
    return { hear: () => phone.close(), leave };
  }

  close(): void {
    clearInterval(this.#repeat);
    clearTimeout(this.#update);
    clearTimeout(this.#turn);
    this.#phones.clear();
  }

  #publish(snapshot: Snapshot): void {
    if (snapshot.version === this.#snapshot.version) return;
    this.#snapshot = snapshot;
    this.#tell(this.#phones);
  }

  #tell(phones: Iterable<Phone>): void {
    for (const phone of phones) this.#untold.add(phone);
    if (!this.#turn) this.#takeTurn();
  }

  #takeTurn(): void {
    const phones = [...this.#untold].slice(0, PHONES_A_TURN);
    for (const phone of phones) {
      phone.send({ type: 'news', version: this.#snapshot.version });
      this.#untold.delete(phone);
    }
    this.#turn = phones.length > 0 ? setTimeout(() => this.#takeTurn(), TURN_MS) : undefined;
  }
}
