import type { Right } from '../../../core/api/rights.ts';
import { oneOf, pick } from '../chance.ts';
import { makeChange } from '../change.ts';
import { someInHand } from '../commands/commands.ts';
import type { Life } from '../life.ts';
import { say, whileServed } from '../phones.ts';
import { resultFor, withTyped } from '../results.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Actions } from './calls.ts';

/** What the organiser does about pads and desks. */

export async function someRight(life: Life, ...kinds: Right['kind'][]): Promise<Right | undefined> {
  for (const { view } of await someInHand(life)) {
    const { rights } = await life.office.call('rights.list', { competitionId: view.id });
    const right = life.random.shuffled(rights).find(({ kind }) => kinds.includes(kind));
    if (right) return right;
  }
  return undefined;
}

const someHall = async (life: Life): Promise<Snapshot | undefined> =>
  (await someInHand(life)).find(({ view, entries }) => view.setup.hall.tables.length > 0 || entries);

async function someWaiting(life: Life): Promise<{ seen: Snapshot; id: number } | undefined> {
  for (const seen of await someInHand(life)) {
    const waiting = await life.office.call('sent.waiting', { competitionId: seen.view.id });
    const sent = pick(
      life.random,
      waiting.filter(({ competitionId }) => competitionId === seen.view.id),
    );
    if (sent) return { seen, id: sent.id };
  }
  return undefined;
}

async function accept(life: Life): Promise<boolean> {
  const waiting = life.waiting.size > 0 ? await someWaiting(life) : undefined;
  const sent = waiting && life.waiting.get(waiting.id);
  if (!waiting || !sent) return false;
  const [{ seen, id }, { fixtureId, result }] = [waiting, sent];
  const match = seen.matches.find((one) => one.id === fixtureId);
  life.judge.doing = () => `${seen.view.name}, the organiser accepts ${JSON.stringify(result.goals)} for ${fixtureId}`;
  const today = match && resultFor(life, seen, match, { ...result, decider: 'regular-time', fouls: [] });
  return makeChange(life, {
    kind: 'sent.accept',
    seen,
    aimedAt: [fixtureId],
    send: (sender) => life.office.call('sent.accept', { id, saw: null, ...sender }),
    note: (facts) =>
      withTyped(facts, fixtureId, { ...result, given: today?.given, days: [...result.days, ...(today?.days ?? [])] }),
  });
}

export const rightActions = {
  'rights.setPads': {
    weight: 12,
    async take(life) {
      const competitionId = (await someHall(life))?.view.id;
      const pads = oneOf(life.random, ['at-once', 'at-once', 'at-once', 'tick', 'tick', 'off']);
      if (competitionId) await life.office.call('rights.setPads', { competitionId, pads });
      return competitionId !== undefined;
    },
  },
  'rights.grant': {
    weight: 5,
    async take(life) {
      const seen = await someHall(life);
      if (seen)
        await life.office.call('rights.grant', { competitionId: seen.view.id, table: seen.entries ? undefined : 1 });
      return seen !== undefined;
    },
  },
  'rights.revoke': {
    weight: 2,
    async take(life) {
      const { office, judge } = life;
      const right = await someRight(life, 'pad', 'desk', 'check-in');
      if (!right) return false;
      await office.call('rights.revoke', { id: right.id });
      const heard = await say(office, right.competitionId, right.secret, { type: 'pong' });
      judge.holds(!heard, 'A phone whose right is revoked is shut out.');
      return true;
    },
  },
  'rights.allowCorrections': {
    weight: 5,
    async take(life) {
      const desk = await someRight(life, 'desk');
      if (desk) await life.office.call('rights.allowCorrections', { id: desk.id, mayCorrect: !desk.mayCorrect });
      return desk !== undefined;
    },
  },
  'desks.admit': {
    weight: 6,
    async take(life) {
      const [{ office }, [seen]] = [life, await someInHand(life)];
      if (!seen) return false;
      return whileServed(office, seen.view.id, async (holders, phone) => {
        await office.call('desks.expect', { isExpected: true });
        holders.admit({ type: 'knock', name: `Desk ${life.serial()}` }, phone);
        const [knock] = await office.call('desks.knocks');
        await office.call('desks.admit', { code: knock?.code ?? '' });
        return true;
      });
    },
  },
  'desks.expect': { partOf: 'desks.admit' },
  'desks.knocks': { partOf: 'desks.admit' },
  'sent.accept': { weight: 25, take: accept },
  'sent.dismiss': {
    weight: 10,
    async take(life) {
      const waiting = life.waiting.size > 0 ? await someWaiting(life) : undefined;
      if (waiting) await life.office.call('sent.dismiss', { id: waiting.id });
      return waiting !== undefined;
    },
  },
} satisfies Partial<Actions>;
