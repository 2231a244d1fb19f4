import { onTestFinished } from 'vitest';
import { otherSide, type Side } from '../../../vocabulary.ts';
import type { MatchSettingsInput } from '../../rules/settings.ts';
import type { Award } from '../../rules/turn.ts';
import { STEPS_PER_SECOND } from '../../table/dimensions.ts';
import type { Stance } from '../../table/stance.ts';
import { createWorld } from '../../table/world.ts';
import type { MatchEvent } from '../events.ts';
import type { MatchInput } from '../input.ts';
import { createMatch } from '../match.ts';
import type { OwnMatch } from '../match-types.ts';
import type { MatchSnapshot } from '../snapshot.ts';

type Of<Type> = Extract<MatchEvent, { type: Type }>;

const OUTCOMES = ['turn', 'goal', 'out', 'foul', 'drop', 'swing-missed', 'shoot-out-kick'];

/** A match on the physical table, played through the controls. Home is white and attacks +x. */
export class TestMatch {
  readonly match: OwnMatch;
  events: MatchEvent[] = [];

  constructor(settings: MatchSettingsInput = {}, seed = 1, resume?: MatchSnapshot) {
    const world = createWorld();
    this.match = createMatch({ world, settings, seed, resume });
    onTestFinished(() => {
      this.match.dispose();
      world.free();
    });
  }

  get view() {
    return this.match.view();
  }

  get fouls() {
    return this.all('foul').map(({ foul }) => `${foul.side} ${foul.kind} ${foul.sanction}`);
  }

  all<Type extends MatchEvent['type']>(type: Type) {
    return this.events.filter((event): event is Of<Type> => event.type === type);
  }

  last<Type extends MatchEvent['type']>(type: Type) {
    return this.all(type).at(-1);
  }

  touched(part: string) {
    return this.all('contact').some((contact) => contact.part === part);
  }

  /** Sets the ball down and forgets what went before. */
  at(x: number, z = 0, turn: Partial<Award> = {}) {
    this.match.setUp({ side: 'home', at: { x, z }, restart: null, keeper: null, ...turn });
    this.match.step();
    this.events = [];
    return this;
  }

  send(side: Side, ...inputs: MatchInput[]) {
    for (const input of inputs) this.match.send(side, input);
    this.events.push(...this.match.step());
    return this;
  }

  run(seconds: number) {
    for (let step = 0; step < seconds * STEPS_PER_SECOND; step++) this.events.push(...this.match.step());
    return this;
  }

  until(...types: string[]) {
    for (let step = 0; step < 60 * STEPS_PER_SECOND; step++) {
      const latest = this.match.step();
      this.events.push(...latest);
      if (latest.some(({ type }) => types.includes(type))) return this;
    }
    throw new Error(`No ${types.join(' or ')} within a minute.`);
  }

  settle() {
    return this.until(...OUTCOMES);
  }

  /** The defender signals ready, and the attacker swings. */
  swing(power: number, stance: Partial<Stance> = {}) {
    const { side } = this.view.turn!;
    this.send(otherSide(side), { type: 'ready' }).send(side, { type: 'stance', ...stance });
    this.match.send(side, { type: 'kick', power });
    return this;
  }

  kick(power: number, stance: Partial<Stance> = {}) {
    return this.swing(power, stance).settle();
  }

  /** Takes the away side's wall off and stands its keeper aside, at -z. */
  openGoal() {
    return this.send('away', { type: 'lift' }, { type: 'keeper', z: -9, forward: 9 }).run(0.3);
  }
}

export const steps = (from: number, to: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));

export const pairs = <A, B>(as: readonly A[], bs: readonly B[]): [A, B][] =>
  as.flatMap((a) => bs.map((b): [A, B] => [a, b]));

/** Looks for a way of playing that does the thing, so that no test depends on how the physics is tuned. */
export function search<Way>(ways: readonly Way[], succeeds: (way: Way) => boolean): Way {
  const found = ways.find(succeeds);
  if (found === undefined) throw new Error(`None of ${ways.length} ways did it.`);
  return found;
}
