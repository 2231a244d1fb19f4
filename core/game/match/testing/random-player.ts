import { createRandom, type Random } from '../../../random.ts';
import { otherSide, SIDES, type Side } from '../../../vocabulary.ts';
import { goalCentre } from '../../table/dimensions.ts';
import { FEET } from '../../table/figures.ts';
import { KEEPER_PLAYS } from '../../table/keeping.ts';
import { headingTo } from '../../table/space.ts';
import type { Controller } from '../driver.ts';
import type { MatchInput } from '../input.ts';
import type { MatchView } from '../view.ts';

const pick = <T>(random: Random, items: readonly T[]): T => items[random.integer(0, items.length - 1)]!;

function anyInput(random: Random, view: MatchView, side: Side): MatchInput {
  const ball = view.ball.position;
  const atGoal = headingTo(ball, goalCentre(view.ends[otherSide(side)]));
  const kick: MatchInput = { type: 'kick', power: random.between(-0.1, 1.1) };
  return pick<MatchInput>(random, [
    kick,
    kick,
    kick,
    { type: 'ready' },
    { type: 'ready' },
    { type: 'role', role: view.turn?.side === side || random.next() < 0.15 ? 'attack' : 'defend' },
    { type: 'stance', aim: atGoal + random.normal(0.2), gap: random.between(0, 0.8) },
    { type: 'stance', aim: random.between(-9, 9), gap: random.between(-1, 4), offset: random.normal(0.5) },
    { type: 'stance', foot: pick(random, FEET) },
    random.next() < 0.2 ? { type: 'push' } : { type: 'let-go' },
    random.next() < 0.4
      ? { type: 'wall', x: ball.x + random.normal(18), z: ball.z + random.normal(18), lying: random.next() < 0.5 }
      : { type: 'lift' },
    { type: 'keeper', z: random.between(-12, 12), forward: random.between(-5, 12) },
    { type: 'dive', towards: pick(random, [-1, 0, 0, 1] as const) },
    { type: 'keeper-play', play: pick(random, KEEPER_PLAYS), aim: random.between(-4, 4), power: random.next() },
  ]);
}

/** Both sides send some sixteen inputs a second, sensible or not. */
export function randomPlayers(seed: number): Controller {
  const random = createRandom(seed, 1);
  let quiet = 0;
  return (match) => {
    if (quiet-- > 0) return;
    quiet = random.integer(0, 14);
    const side = pick(random, SIDES);
    match.send(side, anyInput(random, match.view(), side));
  };
}
