import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { LIVE_TABS, type LiveView, READERS_PATH, VIEW_PATH } from '../../../core/api/live-page.ts';
import { NEWS_MS } from '../../../core/api/phone-link.ts';
import type { Attendant, Phone } from './gate.ts';
import { type Body, LivePages } from './live-pages.ts';
import { languageAsked } from './wording.ts';

/** An update waits this long, so that the organiser's screen is answered first and a burst of changes is sent once. */
const SETTLE_MS = 100;
/** Phones are told a few at a time, so that the organiser's calls never queue behind a whole hall's downloads. */
const PHONES_A_TURN = 16;
const TURN_MS = 5;

const index = z.coerce.number().int().min(0).optional().catch(undefined);
const querySchema = z.object({
  tab: z.enum(LIVE_TABS).catch('now'),
  me: z.string().optional(),
  competition: index,
  page: index,
});

/** Builds the view once for each change, however many phones ask, and tells them when there is a new one. */
export class LiveFeed {
  readonly routes = new Hono()
    .get(READERS_PATH, (context) => this.#answer(context, this.#pages.readers()))
    .get(VIEW_PATH, (context) =>
      this.#answer(context, this.#pages.page(querySchema.parse(context.req.query()), languageAsked(context.req))),
    );
  readonly #read: () => Promise<LiveView>;
  readonly #onFailure: (error: unknown) => void;
  readonly #phones = new Set<Phone>();
  readonly #repeat = setInterval(() => this.#tell(this.#phones), NEWS_MS).unref();
  /** The phones that have yet to be told the version, in the order in which they will be. */
  readonly #untold = new Set<Phone>();
  #pages: LivePages;
  /** Views are read one after another, so that an older one never overtakes a newer one. */
  #reading = Promise.resolve();
  #turn?: NodeJS.Timeout;
  #update?: NodeJS.Timeout;

  constructor(first: LiveView, read: () => Promise<LiveView>, onFailure: (error: unknown) => void) {
    this.#pages = new LivePages(first);
    this.#read = read;
    this.#onFailure = onFailure;
  }

  refresh(): void {
    this.#update ??= setTimeout(() => {
      this.#update = undefined;
      this.#reading = this.#reading
        .then(this.#read)
        .then((view) => this.#publish(new LivePages(view)))
        .catch(this.#onFailure);
    }, SETTLE_MS);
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

  #answer({ req }: Context, { plain, zipped }: Body): Response {
    const headers = {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      etag: `"${this.#pages.version}"`,
    };
    return /\bgzip\b/.test(req.header('accept-encoding') ?? '')
      ? new Response(zipped, { headers: { ...headers, 'content-encoding': 'gzip' } })
      : new Response(plain, { headers });
  }

  #publish(pages: LivePages): void {
    if (pages.version === this.#pages.version) return;
    this.#pages = pages;
    this.#tell(this.#phones);
  }

  #tell(phones: Iterable<Phone>): void {
    for (const phone of phones) this.#untold.add(phone);
    if (!this.#turn) this.#takeTurn();
  }

  #takeTurn(): void {
    const phones = [...this.#untold].slice(0, PHONES_A_TURN);
    for (const phone of phones) {
      phone.send({ type: 'news', version: this.#pages.version });
      this.#untold.delete(phone);
    }
    this.#turn = phones.length > 0 ? setTimeout(() => this.#takeTurn(), TURN_MS) : undefined;
  }
}
