import { isDeepStrictEqual } from 'node:util';
import type { OfferedMatch } from '../../../core/api/phone-link.ts';
import type { PhoneMessage } from '../../../core/api/phone-messages.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { refusal } from '../../../core/refusal.ts';
import { joined } from '../../../core/text/phrase.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { happens, oneOf, pick } from '../chance.ts';
import { makeChange } from '../change.ts';
import { someScreen } from '../commands/commands.ts';
import type { Life, Offer, WalkAction } from '../life.ts';
import { withBack } from '../model/events.ts';
import { eventOf, phoneViews, say } from '../phones.ts';
import { resultFor, someScore, withTyped } from '../results.ts';
import type { Snapshot } from '../snapshot.ts';
import { someRight } from './rights.ts';

/** So many matches stay open on phones, while the organiser and other phones go on. */
const MOST_OFFERS = 3;

/** The one fixture that looks like the offer. */
function fixtureOffered(
  { view, matches }: Snapshot,
  { title, names, table, result }: OfferedMatch,
): FixtureView | undefined {
  const alike = matches.filter((one) =>
    isDeepStrictEqual(
      [
        view.event ? joined([view.name, one.title], ' · ') : one.title,
        one.home.label,
        one.away.label,
        one.table,
        one.scoreText,
      ],
      [title, names.home, names.away, table, result],
    ),
  );
  return alike.length === 1 ? alike[0] : undefined;
}

async function someOffer(life: Life): Promise<Offer | undefined> {
  const right = await someRight(life, 'pad', 'desk');
  if (!right) return undefined;
  const view = phoneViews(life.office, right.competitionId).get(right.secret);
  const offered = view?.kind === 'pad' ? view.match : view?.kind === 'desk' ? pick(life.random, view.matches) : null;
  if (!offered) return undefined;
  for (const seen of await eventOf(life.office, right.competitionId)) {
    const fixture = fixtureOffered(seen, offered);
    if (fixture) return { secret: right.secret, ticket: offered.ticket, fixtureId: fixture.id, seen };
  }
  return undefined;
}

/** A phone sends the result of a match that it opened just now, or some steps ago. */
async function sendResult(life: Life): Promise<boolean> {
  const { office, random, offers, judge } = life;
  const fresh = await someOffer(life);
  if (fresh) offers.push(fresh);
  if (fresh && offers.length < MOST_OFFERS && happens(random, 0.3)) return true;
  const offer = fresh && offers.length <= MOST_OFFERS && happens(random, 0.6) ? offers.pop() : offers.shift();
  const match = offer?.seen.matches.find(({ id }) => id === offer.fixtureId);
  if (!offer || !match || !office.inHand.has(match.competitionId)) return false;
  const [{ secret, ticket, seen }, { competitionId }] = [offer, match];
  const { fouls = [], ...score } = someScore(random, match.needsWinner, match.start);
  const now = await office.look(competitionId);
  const { date } = now.matches.find(({ id }) => id === match.id) ?? match;
  const result = resultFor(life, now, { ...match, date }, { ...score, fouls });
  judge.doing = () => `${seen.view.name}, a phone sends ${JSON.stringify(score.goals)} for ${match.id}`;
  const message = {
    type: 'result',
    id: `result-${life.serial()}-sent`,
    ticket,
    score,
    start: match.start,
    fouls,
  } as const;
  return makeChange(life, {
    kind: 'phone',
    seen,
    aimedAt: [match.id],
    async send() {
      life.answered.splice(0, life.answered.push(offer) - 2 * MOST_OFFERS);
      const earlier = await office.call('sent.waiting', { competitionId });
      const receipt = (await say(office, competitionId, secret, message))?.find((one) => one.type === 'receipt');
      if (receipt?.state === 'counted') return { applied: true };
      const waiting = await office.call('sent.waiting', { competitionId });
      const added = waiting.filter(({ id }) => !earlier.some((one) => one.id === id));
      judge.same(added.length, receipt ? 1 : 0, 'A result that a phone says is waiting is with the organiser.');
      for (const { id } of added) life.waiting.set(id, { fixtureId: match.id, result });
      // The competition is as it was, just as after a refusal.
      throw refusal('no-right');
    },
    note: (facts) => withTyped(facts, match.id, result),
  });
}

async function checkIn(life: Life): Promise<boolean> {
  const { office, random, judge } = life;
  const right = await someRight(life, 'desk', 'check-in');
  const seen = right && someScreen(life, await office.look(right.competitionId));
  const entry = seen?.view.status === 'entries' ? pick(random, seen.entries?.rows ?? []) : undefined;
  if (!right || !seen || !entry) return false;
  const message = {
    type: 'check-in',
    entryId: entry.id,
    present: happens(random, 0.7),
    saw: seen.view.version,
  } as const;
  const presence = ({ entries }: Snapshot): [string, boolean][] =>
    entries?.rows.map(({ name, present }) => [name, present]) ?? [];
  return makeChange(life, {
    kind: 'check-in',
    seen,
    send: () => say(office, right.competitionId, right.secret, message).then(() => ({ applied: true })),
    note(facts, { before, after }) {
      const meant = before.entries?.rows.find(({ id, playerId }) => id === entry.id && playerId === entry.playerId);
      const expected = presence(before).map(([name, present]) => [
        name,
        name === meant?.name ? message.present : present,
      ]);
      judge.same(presence(after), expected, 'A check-in marks only the one who was meant.');
      return facts;
    },
    noteInEvent: (facts) =>
      message.present
        ? withBack(
            facts,
            entry.players.flatMap((one) => one?.id ?? []),
          )
        : facts,
  });
}

/** The count belongs to the match, so the organiser sees it for as long as those players are at any table. */
async function countGoal(life: Life): Promise<boolean> {
  const { office, random, judge } = life;
  const offer = await someOffer(life);
  const competitionId = offer?.seen.view.id ?? 0;
  const view = offer && phoneViews(office, competitionId).get(offer.secret);
  if (!offer || view?.kind !== 'pad' || !view.match) return false;
  const [side, before] = [oneOf(random, SIDES), await office.call('pads.scores', { competitionId })];
  const [added, takenBack] = view.match.count[`goal ${side}`] ?? [0, 0];
  await say(office, competitionId, offer.secret, {
    type: 'count',
    ticket: offer.ticket,
    count: { [`goal ${side}`]: [added + 1, takenBack] },
  });
  const goals = before[offer.fixtureId] ?? view.match.start ?? { home: 0, away: 0 };
  judge.same(
    await office.call('pads.scores', { competitionId }),
    { ...before, [offer.fixtureId]: { ...goals, [side]: goals[side] + 1 } },
    "A pad's goal counts once, for its match.",
  );
  return true;
}

/** A phone asks what has become of a result that it has sent. */
async function follow({ office, random, judge, answered }: Life): Promise<boolean> {
  const offer = pick(
    random,
    answered.filter(({ seen }) => office.inHand.has(seen.view.id)),
  );
  if (!offer) return false;
  const competitionId = offer.seen.view.id;
  const [news] = phoneViews(office, competitionId, offer).get(offer.secret)?.followed ?? [];
  if (!news?.sent) return false;
  const { id, score, state } = news.sent;
  const stored = (await office.look(competitionId)).matches.find((match) => match.id === offer.fixtureId)?.scoreText;
  const waiting = await office.call('sent.waiting', { competitionId });
  judge.same(
    state === 'waiting',
    waiting.some((one) => one.id === id),
    'A phone says that its result waits just while it does.',
    state,
  );
  if (state === 'counted') judge.same(score, stored, 'A result that a phone calls counted is the stored one.');
  return true;
}

/** A kind of message that is missing here fails the type check. A sentence says why it is no action of its own. */
const MESSAGES: Readonly<Record<PhoneMessage['type'], WalkAction | string>> = {
  result: { weight: 90, take: sendResult },
  count: { weight: 15, take: countGoal },
  follow: { weight: 15, take: follow },
  'check-in': { weight: 15, take: checkIn },
  hello: 'It comes before every message.',
  knock: "It is part of a desk's admission.",
  pong: 'It only keeps the link open.',
  find: 'It only narrows what a desk lists.',
  touch: 'It steers a match on screen, and stores nothing.',
};

export const PHONE_ACTIONS = Object.entries(MESSAGES).flatMap(([type, action]): [string, WalkAction][] =>
  typeof action === 'string' ? [] : [[`A phone's ${type}`, action]],
);
