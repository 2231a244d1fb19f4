import type { SentReport } from '../../../core/api/matches.ts';
import { isPlayable } from '../../../core/club/competitions/views/playable.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { createMatch } from '../../../core/game/match/match.ts';
import { type Handicaps, NO_HANDICAPS, startOf, withStart } from '../../../core/game/rules/handicap.ts';
import { handicapsAt } from '../../../core/game/rules/handicap-slider.ts';
import { DEFAULT_MATCH_SETTINGS, type MatchRules, OVERTIMES } from '../../../core/game/rules/settings.ts';
import { createWorld, loadPhysics } from '../../../core/game/table/world.ts';
import { PLAIN_KITS } from '../../../core/kit.ts';
import { Refusal } from '../../../core/refusal.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { type BySide, bySide, SIDES } from '../../../core/vocabulary.ts';
import { happens, pick } from '../chance.ts';
import { makeChange } from '../change.ts';
import { someInHand } from '../commands/commands.ts';
import { nextMatch } from '../commands/results.ts';
import { someMatchSettings } from '../formats.ts';
import { freshName, type Life } from '../life.ts';
import { withResult } from '../model/events.ts';
import { living, nameOf } from '../model/people.ts';
import { resultFor, someScore, type TypedScore } from '../results.ts';
import { numberOf } from '../snapshot.ts';
import type { Actions } from './calls.ts';

/** Matches on screen: a fixture, a friendly, a career. Their reports are made up, since only their results reach the club. */

await loadPhysics();
const world = createWorld();
const AT_KICK_OFF = createMatch({ world, settings: DEFAULT_MATCH_SETTINGS, seed: 1 }).snapshot();
world.free();

const KITS = { home: 'red', away: 'yellow' } as const;

function reportOf(
  life: Life,
  fixtureId: number | null,
  players: BySide<number[]>,
  score: TypedScore,
  rules: MatchRules = DEFAULT_MATCH_SETTINGS,
  handicaps: Handicaps = NO_HANDICAPS,
): SentReport {
  const goals = SIDES.flatMap((side) =>
    Array.from({ length: score.goals[side] - handicaps[side].goals }, () => ({
      side,
      second: 30,
      minute: 1,
      ownGoal: false,
      replay: null,
    })),
  );
  const { decider, shootOut } = score;
  const report = {
    ...AT_KICK_OFF.report,
    ruleSet: rules.ruleSet,
    handicaps,
    score: score.goals,
    shots: score.goals,
    decider,
    shootOut,
    goals,
    seconds: 2 * (rules.halfSeconds + (decider === 'regular-time' ? 0 : rules.extraHalfSeconds)),
  };
  return { key: `on-screen-${life.serial()}`, fixtureId, players, kits: KITS, rules, report };
}

async function fixtureReport(life: Life, match: FixtureView): Promise<{ sent: SentReport; score: TypedScore }> {
  const { rules } = await life.office.call('fixtures.get', { fixtureId: match.id });
  const wanted = someScore(life.random, match.needsWinner, match.start);
  const isOtherOvertime = OVERTIMES.some((overtime) => overtime === wanted.decider && overtime !== rules.overtime);
  const score = {
    ...wanted,
    decider: isOtherOvertime ? 'regular-time' : wanted.decider,
    fouls: [],
  } satisfies TypedScore;
  const players = bySide((side) => match[side].players.map(({ id }) => id));
  return { sent: reportOf(life, match.id, players, score, rules, withStart(match.start)), score };
}

/** A fixture is begun, discarded and begun again. The history notes that, and nothing else changes (H18). */
async function beginTwice(life: Life): Promise<boolean> {
  const { office, judge, random } = life;
  const [seen] = await someInHand(life);
  const match = seen && nextMatch(random, seen);
  if (!seen || !match || !isPlayable(match)) return false;
  const { id } = seen.view;
  const { rules } = await office.call('fixtures.get', { fixtureId: match.id });
  const sides = bySide((side) => {
    const [{ id: playerId, name }] = match[side].players;
    return { playerId, name, device: null, kit: KITS[side], computer: null };
  });
  const begin = async (settings: MatchRules): Promise<void> => {
    const key = `on-screen-${life.serial()}`;
    const game = {
      ...AT_KICK_OFF.game,
      settings: { ...DEFAULT_MATCH_SETTINGS, ...settings, handicaps: withStart(match.start) },
    };
    await office.call('matches.save', {
      opening: key,
      lineUp: { key, fixtureId: match.id, sides },
      snapshot: { ...AT_KICK_OFF, game },
    });
    await office.call('matches.discard', { key });
  };
  const answer = await begin({ ...rules, halfSeconds: rules.halfSeconds + 1 }).catch((error) => error);
  judge.holds(answer instanceof Refusal, "A fixture cannot be begun with other halves than its competition's.");
  await begin(rules);
  await begin(rules);
  office.changed(id);
  const [latest] = await office.call('competitions.history', { id, limit: 1 });
  judge.holds(inEnglish(latest?.text ?? '').startsWith('Begun again'), 'A fixture that is begun again is noted.');
  const { lastChange } = (await office.look(id)).view;
  judge.same(lastChange, seen.view.lastChange, 'A note does not stand in the way of an undo.');
  return true;
}

async function playFixture(life: Life): Promise<boolean> {
  const [seen] = await someInHand(life);
  const match = seen && nextMatch(life.random, seen);
  if (!seen || !match || match.home.players.length !== match.away.players.length) return false;
  const { sent, score } = await fixtureReport(life, match);
  life.judge.doing = () => `${seen.view.name}, ${match.id} on screen`;
  return makeChange(life, {
    kind: 'matches.report',
    seen,
    aimedAt: [match.id],
    send: () => life.office.call('matches.report', sent).then(() => ({ applied: true })),
    note: (facts) =>
      withResult(facts, numberOf(match.id), { ...resultFor(life, seen, match, score), days: [life.clock.today] }),
  });
}

/** It is saved as it goes, and then either played to its end or given up. */
async function playFriendly(life: Life): Promise<boolean> {
  const { office, random, judge, clock } = life;
  const [home, away] = random.shuffled(living(office.model.people));
  if (!home || !away) return false;
  const handicaps = handicapsAt({ home: 0, away: happens(random, 0.3) ? 5 : 0 });
  const [people, score] = [{ home, away }, someScore(random, false, startOf(handicaps))];
  const sent = reportOf(life, null, { home: [home.id], away: [away.id] }, score, undefined, handicaps);
  const sides = bySide((side) => {
    const person = people[side];
    return { playerId: person.id, name: nameOf(person), device: null, kit: KITS[side], computer: null };
  });
  const { key } = sent;
  await office.call('matches.save', { opening: key, lineUp: { key, fixtureId: null, sides }, snapshot: AT_KICK_OFF });
  if (happens(random, 0.3)) await office.call('matches.discard', { key });
  else {
    const { matchId } = await office.call('matches.report', sent);
    const players = bySide((side) => [sides[side].name]);
    office.model.friendlies.set(matchId, {
      players,
      goals: score.goals,
      shootOut: null,
      given: handicaps.away.goals,
      fouls: 0,
      days: [clock.today],
    });
  }
  judge.same(await office.call('matches.unfinished'), [], 'A match that has ended is not offered again.');
  return true;
}

/** None of this may show in any of the club's outlets, so the model notes only a new name. */
async function playCareerSeason(life: Life): Promise<boolean> {
  const { office, random, judge } = life;
  const id = pick(random, await office.call('careers.list'))?.id;
  if (!id) return false;
  for (let isFirst = true; ; isFirst = false) {
    const { due, next } = await office.call('careers.get', { id });
    const matches = due.length > 0 ? due : next ? [next] : [];
    if (isFirst && next?.status === 'ready') {
      const typed = office.call('results.enter', { fixtureId: next.id, goals: { home: 9, away: 0 } });
      const answer = await typed.catch((error) => error);
      judge.holds(answer instanceof Refusal, "A career's result cannot be typed in.");
      if (!(answer instanceof Refusal)) continue;
    }
    if (matches.length === 0) break;
    for (const match of matches) await office.call('matches.report', (await fixtureReport(life, match)).sent);
  }
  await office.call('careers.nextSeason', { id });
  return true;
}

export const screenActions = {
  'matches.report': { weight: 20, take: playFixture },
  'matches.save': { weight: 4, take: playFriendly },
  'matches.discard': { weight: 5, take: beginTwice },
  'careers.changeRules': {
    weight: 1,
    async take({ office, random, judge }) {
      const id = pick(random, await office.call('careers.list'))?.id;
      if (!id) return false;
      const rules = { ...someMatchSettings(random), ruleSet: 'amateur' } as const;
      await office.call('careers.changeRules', { id, rules });
      judge.same((await office.call('careers.get', { id })).rules, rules, 'A career has the rules that were chosen.');
      return true;
    },
  },
  'careers.chooseKit': {
    weight: 0.5,
    async take({ office, random, judge }) {
      const [id, kit] = [pick(random, await office.call('careers.list'))?.id, pick(random, PLAIN_KITS)];
      if (!id || !kit) return false;
      await office.call('careers.chooseKit', { id, kit });
      judge.same((await office.call('careers.get', { id })).player.kit, kit, 'A career has the kit that was chosen.');
      office.allChanged();
      return true;
    },
  },
  'careers.start': {
    weight: 2,
    async take(life) {
      const { office, random } = life;
      const person = happens(random, 0.5) ? pick(random, living(office.model.people)) : undefined;
      const name = person ? nameOf(person) : freshName(life);
      await office.call('careers.start', { name });
      if (!person) office.model.careerNames.push(name);
      office.allChanged();
      return true;
    },
  },
  'careers.nextSeason': { weight: 0.3, take: playCareerSeason },
  'careers.delete': {
    weight: 0.7,
    async take({ office, random }) {
      const career = pick(random, await office.call('careers.list'));
      if (career) await office.call('careers.delete', { id: career.id });
      return career !== undefined;
    },
  },
} satisfies Partial<Actions>;
