import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { callerOf } from '../../../../core/api/caller.ts';
import { LINK_PATH } from '../../../../core/api/phone-link.ts';
import { inEnglish, inWords } from '../../../../core/text/translate.ts';
import { startService } from '../../../service.ts';
import { letters, organise } from '../../../testing/organiser.ts';
import { scratchFolder } from '../../../testing/test-club.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A phone's connection, without its page. */
export async function connectPhone(url, options = {}) {
  const socket = new WebSocket(new URL(LINK_PATH, url), { origin: new URL(url).origin, ...options });
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  const say = (message) => socket.send(JSON.stringify(message));
  // A page pings only once it has said who it is.
  const pings = setInterval(() => heard.length > 0 && say({ type: 'ping' }), 500);
  const closed = new Promise((resolve) => socket.on('close', resolve)).then(() => clearInterval(pings));
  onTestFinished(() => socket.terminate());
  const view = () => heard.findLast(({ type }) => type === 'view')?.view;
  /** The first message from now on that is of one of these types. */
  const ask = (message, ...types) => {
    const from = heard.length;
    say(message);
    return eventually(() => {
      const answer = heard.slice(from).find(({ type }) => [...types, 'refused', 'shut-out'].includes(type));
      if (!answer) throw new Error(`No answer to ${message.type}.`);
      return answer;
    });
  };
  /** Answers the receipt's state, or the refusal's sentence. */
  const result = async (ticket, home, away, { id = crypto.randomUUID(), fouls = [], ...score } = {}) => {
    const answer = await ask(
      { type: 'result', id, ticket, fouls, score: { goals: { home, away }, ...score } },
      'receipt',
    );
    return answer.state ?? inEnglish(answer.refusal.text);
  };
  return { socket, heard, say, ask, view, result, closed };
}

/** A competition on two tables that is served on loopback, with pads. */
export async function servedHall({ pads = 'at-once', names = letters(6), ...options } = {}) {
  const folder = scratchFolder();
  const start = () => startService(folder, { emit: () => {}, log: console.error });
  let service = await start();
  onTestFinished(() => service.stop());
  const call = callerOf((name, input) => service.dispatch(name, input));
  const event = await organise(names, { hall: { tables: ['real', 'real'], referees: false }, ...options }, { call });
  const competitionId = event.id;
  await call('hall.startPhones', { competitionId, address: '127.0.0.1' });
  await call('rights.setPads', { competitionId, pads });
  const { url } = (await call('hall.phones')).serving;
  const rights = async () => (await call('rights.list', { competitionId })).rights;
  const holder = async (secret) => {
    const phone = await connectPhone(url);
    await phone.ask({ type: 'hello', secret }, 'view');
    return { ...phone, secret };
  };
  return {
    ...event,
    competitionId,
    url,
    rights,
    holder,
    pad: async (table) => holder((await rights()).find(({ name }) => name === String(table)).secret),
    async desk(name = 'Door') {
      await call('desks.expect', { isExpected: true });
      const phone = await connectPhone(url);
      const { code } = await phone.ask({ type: 'knock', name }, 'knocked');
      await call('desks.admit', { code });
      await phone.closed;
      return holder(phone.heard.find(({ type }) => type === 'admitted').secret);
    },
    atTable: async (table) => (await event.ask('competitions.matchDay')).tables[table - 1].fixture,
    scoreOf: async ({ id }) => inWords((await call('fixtures.get', { fixtureId: id })).fixture.scoreText, 'en') ?? null,
    waiting: () => call('sent.waiting', { competitionId }),
    async restart() {
      await service.stop();
      service = await start();
    },
  };
}
