import { once } from 'node:events';
import { Agent, get, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { createInterface } from 'node:readline';
import { type HostMessage, LINK_HEADER, LINK_PATHS } from '../../../../core/api/phone-link.ts';
import type { PhoneMessage } from '../../../../core/api/phone-messages.ts';

/** One connection of a phone without its page, for tests and benchmarks. It answers pings, and never reconnects. */
export interface ScriptedPhone {
  readonly closed: Promise<unknown>;
  /** Posts the message once the earlier ones have been answered. */
  say(message: PhoneMessage): void;
  /** Posts any text. Resolves to the answer's status, or to 0 if none came. */
  post(body: string): Promise<number>;
  /** Loses its connections without a word. */
  cut(): void;
}

interface Options {
  readonly path?: string;
  readonly headers?: OutgoingHttpHeaders;
}

export async function scriptedPhone(
  url: string | URL,
  hear: (message: HostMessage) => void,
  { path = LINK_PATHS.sender, headers }: Options = {},
): Promise<ScriptedPhone> {
  const agent = new Agent({ keepAlive: true });
  const opening = get(new URL(path, url), { agent, headers }).on('error', () => {});
  const [stream] = (await once(opening, 'response')) as [IncomingMessage];
  const closed = new Promise((resolve) => stream.on('close', resolve));
  if (stream.statusCode !== 200) {
    agent.destroy();
    throw new Error(`The listener answered ${stream.statusCode}.`);
  }
  const { promise: linked, resolve: link } = Promise.withResolvers<string>();
  createInterface(stream)
    .on('error', () => {})
    .on('line', (line) => {
      if (!line.startsWith('data:')) return;
      const message: HostMessage = JSON.parse(line.slice('data:'.length));
      if (message.type === 'linked') link(message.id);
      else if (message.type === 'ping') void linked.then(() => say({ type: 'pong' }));
      else hear(message);
    });

  let said = 0;
  let posting: Promise<unknown> = linked;
  async function post(body: string): Promise<number> {
    const options = { agent, method: 'POST', headers: { [LINK_HEADER]: await linked } };
    return new Promise((resolve) =>
      request(new URL(LINK_PATHS.sender, url), options, (answer) => resolve(answer.resume().statusCode ?? 0))
        .on('error', () => resolve(0))
        .end(body),
    );
  }
  function say(message: PhoneMessage): void {
    const body = JSON.stringify({ from: said++, messages: [message] });
    posting = posting.then(() => (stream.destroyed ? 0 : post(body)));
  }
  await Promise.race([linked, closed]);
  return { closed, say, post, cut: () => agent.destroy() };
}
