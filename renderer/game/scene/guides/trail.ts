import { length, subtract, type Vector } from '../../../../core/game/table/space.ts';

const LIFE_SECONDS = 0.7;
export const MOST_TRAIL_POINTS = 110;

/** Where the ball has just been. */
export class Trail {
  #marks: { at: Vector; age: number }[] = [];
  #last: Vector | null = null;

  /** Oldest first. */
  get points(): Vector[] {
    return this.#marks.map(({ at }) => at);
  }

  clear(): void {
    this.#marks = [];
    this.#last = null;
  }

  /** A ball that changes place while `moving` is false was set down there, and leaves no trail. */
  follow(ball: Vector, moving: boolean, seconds: number): void {
    for (const mark of this.#marks) mark.age += seconds;
    this.#marks = this.#marks.filter(({ age }) => age < LIFE_SECONDS).slice(1 - MOST_TRAIL_POINTS);
    if (this.#last && length(subtract(ball, this.#last)) < 0.05) return;
    if (moving && this.#last) {
      if (this.#marks.at(-1)?.at !== this.#last) this.#marks = [{ at: this.#last, age: 0 }];
      this.#marks.push({ at: ball, age: 0 });
    }
    this.#last = ball;
  }
}
