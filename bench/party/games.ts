import { type Controller, createDriver } from '../../core/game/match/driver.ts';
import type { MatchEvent } from '../../core/game/match/events.ts';
import { slide } from '../../core/game/opponent/placing.ts';
import type { Plan, PlanRequest } from '../../core/game/opponent/plan-types.ts';
import { plan } from '../../core/game/opponent/planner.ts';
import { newGame, nextTurn, PARTY_GAMES, type PartyGame, type PartyGameName } from '../../core/game/party/game.ts';
import { withTurn } from '../../core/game/party/results.ts';
import { taskOf } from '../../core/game/party/task.ts';
import { type PartyTurn, peopleIn } from '../../core/game/party/turn.ts';
import { tableFor } from '../../core/game/party/turn-table.ts';
import { distance, headingTo, type Ring } from '../../core/game/table/space.ts';
import { createWorld } from '../../core/game/table/world.ts';
import { createRandom } from '../../core/random.ts';
import { SIDES, type Side } from '../../core/vocabulary.ts';
import { onAllCores, seedsFrom } from '../cores.ts';
import { createPerson, personWith } from '../fairness/person.ts';
import { atMost, type Measurement, median } from '../measurement.ts';

const PEOPLE = [1, 2, 3, 4, 5, 6];
const GAMES = { count: 20, firstSeed: 7001 } as const;
/** The time that people are given to read the card, change places and press Go. Scripted ones would need none. */
const CHANGE_SECONDS = 4;
/** And the time to hand one device over within a duel. The clock runs meanwhile. */
const PASS_SECONDS = 1.5;
const FRAME = 1 / 60;

interface PartyOrder {
  readonly name: PartyGameName;
  readonly seed: number;
  readonly isPassed: boolean;
}

interface PlayedParty {
  readonly game: PartyGame;
  readonly seconds: number;
  /** The longest that anyone was away from the table: before his first turn, between two, or after his last. */
  readonly longestWait: number;
}

/** He shoots, or slides the ball at the middle of the rings. */
function planAt(request: PlanRequest, ring: Ring | undefined): Plan {
  const { ball } = request.layout;
  if (!ring) return plan({ ...request, lastChance: true });
  const stance = { foot: 'hard', gap: 0, offset: 0, aim: headingTo(ball.position, ring) } as const;
  return { intent: 'placing', stroke: slide(ball, stance, distance(ball.position, ring)), trialKicks: 0 };
}

/** A person who has the device only for his own kicks, and a little after the colour has changed. */
function whenHeHasIt(side: Side, person: Controller): Controller {
  let [holder, from]: [Side | null, number] = [null, 0];
  const unseen: MatchEvent[] = [];
  return (match, events) => {
    const { realSeconds } = match.view();
    const taker = events.findLast((event) => event.type === 'turn')?.turn.side ?? holder;
    if (taker !== holder) [holder, from] = [taker, realSeconds + (holder ? PASS_SECONDS : 0)];
    if (holder === side) unseen.push(...events);
    if (holder === side && realSeconds >= from) person(match, unseen.splice(0));
  };
}

/** Plays one turn, and gives the game after it with the seconds that it took. */
function playTurn(before: PartyGame, turn: PartyTurn, isPassed: boolean): [PartyGame, number] {
  const [world, task, number] = [createWorld(), taskOf(before, turn), before.turns.length];
  let [game, ring, isOver]: [PartyGame, Ring | undefined, boolean] = [before, undefined, false];
  const table = tableFor({
    task,
    starter: turn.starter,
    help: 'club',
    isPassed: () => isPassed,
    onRings: (rings) => ([ring] = rings),
    onResult: (points) => (game = withTurn(game, number, { ...turn, points })),
    onEnd: () => (isOver = true),
  });
  const seed = createRandom(before.seed, 1, number).integer(0, 2 ** 30);
  const people = task.station
    ? [personWith({ think: (request) => planAt(request, ring) })('home', seed)]
    : SIDES.map((side) => (isPassed ? whenHeHasIt(side, createPerson(side, seed)) : createPerson(side, seed)));
  const driver = createDriver(table.start(world), [...table.controllers, ...people]);
  let seconds = 0;
  for (; !isOver; seconds += FRAME) driver.advance(FRAME);
  world.free();
  return [game, seconds];
}

/** @public A worker finds it by its name. */
export function playParty({ name, seed, isPassed }: PartyOrder): PlayedParty {
  const leftAt = new Map(PEOPLE.map((id) => [id, 0]));
  let [game, seconds, longestWait] = [newGame(name, seed), 0, 0];
  const call = (ids: readonly number[]): void => {
    longestWait = Math.max(longestWait, ...ids.map((id) => seconds - (leftAt.get(id) ?? 0)));
  };
  for (let turn = nextTurn(game, PEOPLE); turn; turn = nextTurn(game, PEOPLE)) {
    seconds += CHANGE_SECONDS;
    call(peopleIn(turn));
    const [after, took] = playTurn(game, turn, isPassed);
    [game, seconds] = [after, seconds + took];
    for (const id of peopleIn(turn)) leftAt.set(id, seconds);
  }
  call(PEOPLE);
  return { game, seconds, longestWait };
}

async function measureGame(name: PartyGameName, isPassed: boolean): Promise<Measurement[]> {
  const orders = seedsFrom(GAMES.firstSeed, GAMES.count).map((seed) => ({ name, seed, isPassed }));
  const played = await onAllCores(import.meta.url, playParty, orders);
  const worst = (what: string, minutes: number[], limit: number): Measurement =>
    atMost(
      `${name}${isPassed ? ', one device' : ''}: ${what} in minutes`,
      Math.max(...minutes),
      limit,
      `of ${played.length} games; median ${median(minutes).toFixed(1)}`,
    );
  const [lengths, waits] = [
    played.map(({ seconds }) => seconds / 60),
    played.map(({ longestWait }) => longestWait / 60),
  ];
  return [worst('the longest game', lengths, 15), worst('the longest wait', waits, 3)];
}

export async function measureGames(): Promise<Measurement[]> {
  const all: Measurement[] = [];
  for (const name of PARTY_GAMES) all.push(...(await measureGame(name, false)));
  return [...all, ...(await measureGame('winner-stays', true))];
}
