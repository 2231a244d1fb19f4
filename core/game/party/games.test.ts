import { describe, expect, test } from 'vitest';
import { createRandom } from '../../random.ts';
import { newGame, nextTurn, PARTY_GAMES, placesOf, whoIsNext } from './game.ts';
import { withTurn } from './results.ts';
import { taskOf } from './task.ts';
import { peopleIn } from './turn.ts';

/** Plays turns that end with these points for home, or as `[home, away]`. */
function play(game, present, ...results) {
  return results.reduce((now, result) => {
    const [home, away = 0] = [result].flat();
    return withTurn(now, now.turns.length, { ...nextTurn(now, present), points: { home, away } });
  }, game);
}

const figures = (game, present) => Object.fromEntries(placesOf(game, present).map((row) => [row.id, row.figures]));
const next = (game, present) => whoIsNext(game, nextTurn(game, present), present);
const [THREE, FIVE] = [
  [1, 2, 3],
  [1, 2, 3, 4, 5],
];

describe('the penalty knockout', () => {
  const game = newGame('penalties', 1);

  test('a miss puts you out, the last one left wins the crown, and all are back in', () => {
    const second = play(game, THREE, 1, 0, 1);
    expect(nextTurn(second, THREE)).toMatchObject({ home: 1, round: 0, step: 1 });
    expect(placesOf(second, THREE).filter((row) => row.isKnockedOut)).toMatchObject([{ id: 2 }]);
    expect(figures(second, THREE)).toEqual({ 1: [0, 1], 2: [0, 0], 3: [0, 1] });
    const over = play(second, THREE, 0, 1);
    expect(figures(over, THREE)).toEqual({ 1: [0, 1], 2: [0, 0], 3: [1, 2] });
    expect(nextTurn(over, THREE)).toMatchObject({ home: 1, round: 1, step: 0 });
    expect(placesOf(over, THREE).some((row) => row.isKnockedOut)).toBe(false);
  });

  test('when all miss, all stay in and the kick gets no harder', () => {
    const ranges = [play(game, THREE, 0, 0, 0), play(game, THREE, 1, 1, 0), play(game, THREE, 1, 1, 0, 0, 0)].map(
      (now) => taskOf(now, nextTurn(now, THREE)).range,
    );
    expect(ranges).toEqual([11, 14, 14]);
  });

  test('a leg in which nobody scores ends without a crown', () => {
    const over = play(game, THREE, ...Array(15).fill(0));
    expect(nextTurn(over, THREE).round).toBe(1);
    expect(figures(over, THREE)).toEqual({ 1: [0, 0], 2: [0, 0], 3: [0, 0] });
  });

  test('a latecomer joins during the first kicks of a leg, and otherwise with the next leg', () => {
    expect(nextTurn(play(game, THREE, 1, 1, 1), [...THREE, 4])).toMatchObject({ home: 4, round: 0 });
    const later = play(game, THREE, 1, 1, 1, 1);
    expect(nextTurn(play(later, [...THREE, 4], 0, 0), [...THREE, 4])).toMatchObject({ home: 1, round: 1 });
  });

  test('a leg ends when the last rival leaves, who takes his share of the crown', () => {
    expect(figures(play(game, THREE, 1, 1, 0), [1, 3])).toEqual({ 1: [1, 1], 2: [1, 1], 3: [0, 0] });
  });

  test('a leg that is cut short has no crown', () => {
    expect(figures({ ...play(game, THREE, 1), isOver: true }, THREE)[1]).toEqual([0, 1]);
  });

  test('two people are named as next where it depends on the kick', () => {
    expect(next(game, THREE)).toEqual([2]);
    expect(next(play(game, THREE, 0, 1), THREE)).toEqual([2, 1]);
  });

  test('the podium is named as next where the kick may end the game, and alone once it has', () => {
    const last = play(game, THREE, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0);
    expect(next(last, THREE)).toEqual([null, 1]);
    expect(whoIsNext(last, nextTurn(last, THREE), THREE, { home: 1, away: 0 })).toEqual([null]);
  });
});

describe('targets', () => {
  const game = newGame('targets', 1);

  test('everybody gets the same station with the same luck', () => {
    const tasks = [game, play(game, THREE, 3, 2), play(game, THREE, 0, 0, 1)].map((now) =>
      taskOf(now, nextTurn(now, THREE)),
    );
    expect(tasks).toEqual([tasks[0], tasks[0], tasks[0]]);
  });

  test('a latecomer makes up what he has missed, after the kicks under way', () => {
    const late = play(game, THREE, ...Array(7).fill(1));
    expect(nextTurn(late, [...THREE, 4])).toMatchObject({ home: 1, round: 1, step: 1 });
    expect(nextTurn(play(late, THREE, 1), [...THREE, 4])).toMatchObject({ home: 4, round: 0, step: 0 });
  });

  test('people who are level share a place, and whoever leaves keeps his', () => {
    const places = placesOf(play(game, THREE, 1, 1, 3, 0, 2, 0), [1, 3]);
    expect(places.map(({ id, place }) => [id, place])).toEqual([
      [2, 1],
      [1, 2],
      [3, 2],
    ]);
  });

  test('a turn that has been counted already is not counted again', () => {
    const once = play(game, THREE, 2);
    expect(withTurn(once, 0, { ...once.turns[0], points: { home: 3, away: 0 } })).toBe(once);
  });
});

describe('winner stays on', () => {
  const game = newGame('winner-stays', 1);

  test('the winner keeps his side, and the challenger kicks first', () => {
    expect(nextTurn(play(game, FIVE, [1, 0]), FIVE)).toMatchObject({ home: 1, away: 3, starter: 'away' });
    expect(nextTurn(play(game, FIVE, [0, 1]), FIVE)).toMatchObject({ home: 3, away: 2, starter: 'home' });
  });

  test('both go off without a goal, and the winner’s place is filled when he leaves', () => {
    expect(peopleIn(nextTurn(play(game, FIVE, [0, 0]), FIVE))).toEqual([3, 4]);
    expect(peopleIn(nextTurn(play(game, FIVE, [1, 0]), [2, 3, 4, 5]))).toEqual([3, 4]);
  });

  test('a duel that has begun is played out, whoever joins', () => {
    const before = play(game, THREE, [1, 0], [1, 0]);
    const saved = { turn: nextTurn(before, THREE), snapshot: null };
    expect(nextTurn({ ...before, saved }, [...THREE, 4])).toBe(saved.turn);
    expect(peopleIn(nextTurn({ ...before, saved }, [1, 3, 4]))).toEqual([1, 4]);
  });
});

test.each(PARTY_GAMES)('nobody who joins opens a game of %s that is over', (name) => {
  expect(nextTurn({ ...newGame(name, 1), isOver: true }, FIVE)).toBeNull();
});

test.each(PARTY_GAMES)('%s calls only those who are here and names the next, however people come and go', (name) => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = createRandom(seed);
    let [game, present] = [newGame(name, seed), FIVE];
    for (let turn = nextTurn(game, present); turn; turn = nextTurn(game, present)) {
      expect(present).toEqual(expect.arrayContaining(peopleIn(turn)));
      expect(turn.home).not.toBe(turn.away);
      const named = next(game, present);
      const [home, away] = random.shuffled([
        [1, 0],
        [0, 0],
        [0, Number(turn.away !== null)],
      ])[0];
      game = play(game, present, [home, away]);
      const after = nextTurn(game, present);
      if (after && (after.away !== null || after.home !== turn.home)) expect(named).toContain(after[after.starter]);
      const mover = random.integer(1, 40);
      if (mover <= 8 && !present.includes(mover)) present = [...present, mover];
      else if (present.length > 2) present = present.filter((id) => id !== mover);
      expect(game.turns.length).toBeLessThan(120);
    }
    expect(placesOf(game, present)[0].place).toBe(1);
  }
});
