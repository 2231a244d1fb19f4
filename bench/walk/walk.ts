import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import type { Sender } from '../../core/club/competitions/changes/command.ts';
import type { ChangeQuestion } from '../../core/club/competitions/changes/question.ts';
import { createRandom, type Random } from '../../core/random.ts';
import { causeOf, Refusal } from '../../core/refusal.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';
import { numberedNames } from '../competitions.ts';
import { CLUB_SIZE, pick, sendAction, someAction, someCompetition, type WalkAction } from './actions.ts';
import {
  checkDrawn,
  checkHolds,
  checkNothingUnseenLost,
  checkPlaces,
  checkSound,
  checkTables,
  checkTimetable,
  harmsBetween,
  restorable,
} from './checks.ts';
import { Deputy } from './deputy.ts';
import { atTables, peopleOn, type Snapshot, snapshotOf } from './snapshot.ts';

const STEPS_A_DAY = 80;

export type WalkCounts = Record<'steps' | 'applied' | 'asked' | 'late' | 'refused' | 'undone' | 'finished', number>;

/** The competition that a step works on, and the other one of its day. */
type Day = readonly [own: Snapshot, other: Snapshot];

const busyIn = (snapshot: Snapshot): string => atTables(snapshot).flatMap(peopleOn).join();

/** Two competitions of one day that share their players, changed at random and checked after every step. */
class DayWalk {
  readonly #call: ScriptCaller;
  readonly #random: Random;
  readonly #counts: WalkCounts;
  /** By history entry: the day before it, and the action that made it. */
  readonly #past = new Map<number, { day: Day; action: WalkAction }>();

  constructor(call: ScriptCaller, random: Random, counts: WalkCounts) {
    this.#call = call;
    this.#random = random;
    this.#counts = counts;
  }

  /** `seen` is what the action was chosen from, which may be an earlier state of the competition. */
  async step(day: Day, action: WalkAction, seen: Snapshot): Promise<Day> {
    const [own, other] = day;
    const target = action.name === 'competitions.undo' ? this.#past.get(own.view.lastChange?.id ?? 0) : undefined;
    const { version: saw } = seen.view;
    const outcome = await this.#send(action, { saw });
    let agreed: (number | 'draw')[] = [];
    if (outcome !== 'applied') {
      const isLate = outcome !== 'refused' && outcome.consequences.some(({ kind }) => kind === 'late');
      assert.ok(!isLate || saw !== own.view.version, 'A command that had seen everything was called late.');
      this.#counts[outcome === 'refused' ? 'refused' : isLate ? 'late' : 'asked']++;
      assert.deepEqual(await snapshotOf(this.#call, own.view.id), own, 'A refusal or a question changed something.');
      if (outcome === 'refused' || isLate || this.#random.next() < 0.2) return day;
      const keepDraws = outcome.canKeepDraws && this.#random.next() < 0.4;
      const { consequences } = outcome;
      const listed = consequences.map((one) => ('fixture' in one ? one.fixture.id : 'draw'));
      agreed = keepDraws ? [] : listed;
      assert.equal(
        await this.#send(action, keepDraws ? { saw, keepDraws } : { saw, agreed: consequences.map(({ key }) => key) }),
        'applied',
        'An answered question was asked again.',
      );
    }
    this.#counts.applied++;
    const after: Day = [await snapshotOf(this.#call, own.view.id), await snapshotOf(this.#call, other.view.id)];
    const made = target?.action ?? action;
    const wanted = [...(made.aimedAt ?? []), ...(target && /swap|moveUp/.test(made.name) ? ['draw'] : [])];
    if (target) {
      // Undoing a step may replace the walkovers that this step had made of results.
      const taken = harmsBetween(target.day[0], own);
      wanted.push(...own.matches.flatMap(({ id, absent }) => (absent && taken.includes(id) ? id : [])));
    }
    const harms = [...harmsBetween(own, after[0]), ...harmsBetween(other, after[1])];
    const unasked = harms.filter((one) => !wanted.includes(one) && !agreed.includes(one));
    assert.deepEqual(unasked, [], 'Something was discarded, re-paired or taken off its table without consent.');
    assert.deepEqual(
      agreed.filter((one) => !harms.includes(one)),
      [],
      'A question listed something that did not happen.',
    );
    checkNothingUnseenLost(
      seen,
      own,
      harms.filter((one) => !agreed.includes(one)),
    );
    await checkSound(this.#call);
    checkTables(after);
    checkPlaces(after[0]);
    if (action.name === 'competitions.draw') checkDrawn(own, after[0]);
    if (action.name !== 'competitions.undo') checkHolds([own, action.handedIn ?? own], after[0]);
    if (own.view.setup.schedule?.start) checkTimetable(await this.#call('competitions.timetable', { id: own.view.id }));
    if (target) {
      const withTables = busyIn(target.day[1]) === busyIn(other);
      assert.deepEqual(
        restorable(after[0], withTables),
        restorable(target.day[0], withTables),
        'An undo did not restore exactly.',
      );
      this.#counts.undone++;
    }
    const entry = after[0].view.lastChange?.id ?? 0;
    if (entry > (own.view.lastChange?.id ?? 0)) this.#past.set(entry, { day, action });
    this.#counts.finished += Number(own.view.status !== 'finished' && after[0].view.status === 'finished');
    return after;
  }

  async #send(action: WalkAction, sender: Sender): Promise<'applied' | 'refused' | ChangeQuestion> {
    try {
      const answer = await sendAction(this.#call, action, sender);
      return answer.applied ? 'applied' : answer;
    } catch (error) {
      if (
        error instanceof Refusal &&
        !['fault', 'handover-damaged', 'handover-misfit', 'unreadable-competition'].includes(error.code)
      )
        return 'refused';
      throw error;
    }
  }
}

/** Takes so many seeded steps in an empty club, with another as its deputy. It throws at the first broken promise, and names the step. */
export async function walk(
  call: ScriptCaller,
  seed: number,
  steps: number,
  deputyCall?: ScriptCaller,
): Promise<WalkCounts> {
  const counts: WalkCounts = { steps: 0, applied: 0, asked: 0, late: 0, refused: 0, undone: 0, finished: 0 };
  const names = numberedNames(CLUB_SIZE);
  for (const club of deputyCall ? [call, deputyCall] : [call])
    for (const { id } of await club('players.ensure', { people: names }))
      await club('players.update', {
        id,
        club: [null, 'North', 'South', 'West'][id % 4],
        ranking: id % 3 === 0 ? null : id,
      });
  for (let number = 0; counts.steps < steps; number++) {
    const random = createRandom(seed + number);
    const open = async (name: string): Promise<number> =>
      (await call('competitions.create', someCompetition(random, name))).id;
    const ids = [await open('First'), await open('Second')] as const;
    const dayWalk = new DayWalk(call, random, counts);
    const deputy = deputyCall && new Deputy(call, deputyCall, random);
    let day: Day = [await snapshotOf(call, ids[0]), await snapshotOf(call, ids[1])];
    const earlier = new Map<number, Snapshot>();
    for (const end = Math.min(steps, counts.steps + STEPS_A_DAY); counts.steps < end; ) {
      if (pick(random, [true, false])) day = [day[1], day[0]];
      const [own] = day;
      const isVisit = deputy && random.next() < 0.05;
      // One time in ten a second person acts on what he saw some steps ago.
      const seen = (!isVisit && random.next() < 0.1 && earlier.get(own.view.id)) || own;
      if (random.next() < 0.3) earlier.set(own.view.id, own);
      const action = isVisit ? await deputy.visit(own) : someAction(random, seen);
      if (!action) continue;
      counts.steps++;
      day = await dayWalk.step(day, action, seen).catch((cause) => {
        throw new Error(
          `Day with the seed ${seed + number}, ${action.name} ${JSON.stringify({ ...action.input, file: undefined })}: ${causeOf(cause)}`,
          { cause },
        );
      });
    }
    for (const id of ids) await call('competitions.delete', { id });
    await deputy?.endDay();
    // SQLite's spent statements are only freed between tasks.
    await setImmediate();
  }
  return counts;
}
