import assert from 'node:assert/strict';
import { ORIGINS } from '../../core/club/competitions/handover/merge.ts';
import type { Random } from '../../core/random.ts';
import { Refusal } from '../../core/refusal.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';
import { pick, sendAction, someAction, type WalkAction } from './actions.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

const outline = ({ matches }: Snapshot): unknown =>
  matches.map(({ home, away, scoreText }) => [home.entrantId, away.entrantId, scoreText]);

/** A second club that takes competitions over and changes them in its own way, while the first goes on too. */
export class Deputy {
  readonly #owner: ScriptCaller;
  readonly #call: ScriptCaller;
  readonly #random: Random;
  /** From the owner's ids to its own. */
  readonly #held = new Map<number, number>();

  constructor(owner: ScriptCaller, call: ScriptCaller, random: Random) {
    this.#owner = owner;
    this.#call = call;
    this.#random = random;
  }

  /** On its first visit the deputy is handed the competition. On later ones it makes a few changes and hands it back. */
  async visit(own: Snapshot): Promise<WalkAction | undefined> {
    const [random, id] = [this.#random, this.#held.get(own.view.id)];
    if (id === undefined) {
      const outcome = await this.#call('handover.import', {
        file: await this.#owner('handover.export', { id: own.view.id }),
      });
      assert.ok(outcome.applied, 'A new competition raised a question.');
      assert.deepEqual(
        outline(await snapshotOf(this.#call, outcome.competitionId)),
        outline(own),
        'It did not arrive whole.',
      );
      this.#held.set(own.view.id, outcome.competitionId);
      return undefined;
    }
    for (let steps = random.integer(1, 4); steps > 0; steps--) {
      const action = someAction(random, await snapshotOf(this.#call, id));
      await (action && sendAction(this.#call, action, { agreed: 'all' }))?.catch((error) => {
        if (!(error instanceof Refusal) || error.code === 'fault') throw error;
      });
    }
    const file = await this.#call('handover.export', { id });
    // What a file replaces was shown in its preview, which the hand-over's own tests check.
    return {
      name: 'handover.import',
      input: { file, conflicts: pick(random, ORIGINS) },
      handedIn: await snapshotOf(this.#call, id),
      aimedAt: own.matches.map((match) => match.id),
    };
  }

  async endDay(): Promise<void> {
    for (const id of this.#held.values()) await this.#call('competitions.delete', { id });
  }
}
