import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { HEARTBEAT_MS, type LiveNews, type LiveView } from '../../../core/api/live-page.ts';

/** Lets the organiser's own screen be answered first, and makes one update of a burst of changes. */
const SETTLE_MS = 100;
/** Phones are told a few at a time, so that the organiser's calls never queue behind a whole hall's downloads. */
const PHONES_A_TURN = 16;
const TURN_MS = 5;
/** Twice the largest hall we measure, and far below what would starve the app of connections. */
const MOST_PHONES = 2_000;

interface Snapshot {
  readonly version: string;
  readonly plain: Buffer<ArrayBuffer>;
  readonly zipped: Buffer<ArrayBuffer>;
}

type Phone = ReadableStreamDefaultController<Uint8Array>;

function snapshotOf(view: LiveView): Snapshot {
  const plain = Buffer.from(JSON.stringify(view));
  return { version: hash('sha256', plain, 'base64url').slice(0, 16), plain, zipped: gzipSync(plain) };
}

/**
 * Builds the view once for each change, however many phones ask, and tells them when there is a new one.
 * No request from a phone can cause more work than that.
 */
export class LiveFeed {
  readonly #read: () => Promise<LiveView>;
  readonly #onFailure: (error: unknown) => void;
  readonly #phones = new Set<Phone>();
  readonly #heartbeat = setInterval(() => this.#tell(this.#phones), HEARTBEAT_MS).unref();
  /** In the order of their turns. */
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

  view(acceptsGzip: boolean): Response {
    const { version, plain, zipped } = this.#snapshot;
    const headers = new Headers({
      'content-type': 'application/json',
      'cache-control': 'no-store',
      etag: `"${version}"`,
    });
    if (acceptsGzip) headers.set('content-encoding', 'gzip');
    return new Response(acceptsGzip ? zipped : plain, { headers });
  }

  /** A stream of server-sent events, each a `LiveNews`. */
  news(): Response {
    if (this.#phones.size >= MOST_PHONES) return new Response('Too many phones', { status: 503 });
    let phone: Phone;
    const stream = new ReadableStream<Uint8Array>({
      start: (controller) => {
        phone = controller;
        this.#phones.add(phone);
        this.#tell([phone]);
      },
      cancel: () => {
        this.#phones.delete(phone);
        this.#untold.delete(phone);
      },
    });
    return new Response(stream, { headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-store' } });
  }

  close(): void {
    clearInterval(this.#heartbeat);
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
    const news: LiveNews = { version: this.#snapshot.version };
    const message = Buffer.from(`data: ${JSON.stringify(news)}\n\n`);
    const phones = [...this.#untold].slice(0, PHONES_A_TURN);
    for (const phone of phones) {
      phone.enqueue(message);
      this.#untold.delete(phone);
    }
    this.#turn = phones.length > 0 ? setTimeout(() => this.#takeTurn(), TURN_MS) : undefined;
  }
}
