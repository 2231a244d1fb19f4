import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type WebSocket, WebSocketServer } from 'ws';
import { createRandom } from '../../core/random.ts';
import { type ScriptedPhone, scriptedPhone } from '../../electron/hosts/phones/testing/scripted-phone.ts';
import { type RunningApp, withApp } from '../../scripts/app/with-app.ts';
import { atMost, type Measurement, percentile } from '../measurement.ts';

const TRIPS = 300;

/** Runs in the page: notes when each message has been handled, in the order in which they were sent. */
function noteArrivals(): void {
  const arrivals: Record<string, number[]> = { touch: [], bare: [] };
  const handler = Object.getOwnPropertyDescriptor(globalThis.WebSocket.prototype, 'onmessage');
  Object.assign(globalThis, { arrivals });
  Object.defineProperty(globalThis.WebSocket.prototype, 'onmessage', {
    set(listener: (event: MessageEvent) => void) {
      handler?.set?.call(this, (event: MessageEvent) => {
        listener(event);
        arrivals[JSON.parse(event.data).type]?.push(performance.timeOrigin + performance.now());
      });
    },
  });
}

async function joinByPhone({ page, call, open }: RunningApp): Promise<ScriptedPhone> {
  const seats = { home: { device: 'phone', help: 'club' }, away: { device: 'pointer', help: 'club' } };
  await call('settings.change', { section: 'play', fields: { seats } });
  await call('settings.change', { section: 'scene', fields: { quality: 'low' } });
  await open('/play?against=computer');
  await page.getByRole('button', { name: 'Let phones in' }).waitFor();
  await call('controllers.start', { address: '127.0.0.1' });
  const link = new URL((await call('controllers.list'))[0]?.link ?? '');
  const phone = await scriptedPhone(link, () => {});
  phone.say({ type: 'hello', secret: link.hash.slice(1) });
  await page.getByText('Connected', { exact: true }).waitFor();
  await page.getByRole('button', { name: 'Kick off' }).click();
  await page.getByRole('timer').first().waitFor();
  return phone;
}

/** Compares touches that go through the app during a match with messages that a bare socket sends to the same page. */
export const touchDelay = (): Promise<Measurement> =>
  withApp(async (app) => {
    const { page } = app;
    await (await page.context().newCDPSession(page)).send('Page.setBypassCSP', { enabled: true });
    await page.addInitScript(noteArrivals);
    const phone = await joinByPhone(app);
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    const connected = once(server, 'connection');
    await page.evaluate(
      `globalThis.bare = new WebSocket('ws://127.0.0.1:${(server.address() as AddressInfo).port}'); bare.onmessage = () => {}`,
    );
    const [bare] = (await connected) as [WebSocket];
    const sent = { touch: [] as number[], bare: [] as number[] };
    const random = createRandom(1);
    const touch = { kind: 'drag', right: 0.001, up: 0 } as const;
    for (let trip = 0; trip < TRIPS; trip++) {
      for (const type of ['touch', 'bare'] as const) {
        await sleep(random.between(20, 60));
        sent[type].push(performance.timeOrigin + performance.now());
        if (type === 'touch') phone.say({ type, touch });
        else bare.send(JSON.stringify({ type, touch }));
      }
    }
    await page.waitForFunction(`arrivals.touch.length === ${TRIPS} && arrivals.bare.length === ${TRIPS}`);
    const arrivals = await page.evaluate<typeof sent>('arrivals');
    phone.cut();
    for (const socket of [bare, server]) socket.close();
    const [ours = 0, theirs = 0] = (['touch', 'bare'] as const).map((type) =>
      percentile(
        arrivals[type].map((at, trip) => at - (sent[type][trip] ?? 0)),
        0.95,
      ),
    );
    return atMost(
      'From a touch to the match, beyond a bare socket’s trip; 95th percentiles (ms)',
      ours - theirs,
      15,
      `${ours.toFixed(1)} and ${theirs.toFixed(1)} ms, ${TRIPS} trips each`,
    );
  });
