import type { MatchEvent } from '../../../core/game/match/events.ts';
import type { SceneModel } from '../scene/scene-model.ts';
import type { Bank } from './bank.ts';
import { FADE, Mixer, type Volumes } from './mixer.ts';
import { situationOf } from './situation.ts';
import { FULL_RATE } from './synthesis/signals.ts';

/** Plays what a scene shows through the computer's speakers, for as long as its page can be seen. */
export class Speaker {
  readonly #context = new AudioContext({ sampleRate: FULL_RATE });
  readonly #closed = new AbortController();
  readonly #model: SceneModel;
  readonly #mixer: Mixer;

  constructor(model: SceneModel, bank: Bank, volumes: Volumes) {
    this.#model = model;
    this.#mixer = new Mixer(this.#context, bank, volumes);
    const { signal } = this.#closed;
    const stopListening = model.listen((events) => this.#follow(events));
    signal.addEventListener('abort', stopListening);
    // A browser holds sound back until the first press.
    for (const type of ['visibilitychange', 'pointerup', 'keydown']) {
      document.addEventListener(type, () => this.#wakeOrSleep(), { signal, capture: true });
    }
    this.#wakeOrSleep();
    const eachFrame = (): void => {
      if (signal.aborted) return;
      this.#follow([]);
      requestAnimationFrame(eachFrame);
    };
    eachFrame();
  }

  setVolumes(volumes: Volumes): void {
    this.#mixer.setVolumes(volumes);
  }

  close(): void {
    this.#closed.abort();
    this.#mixer.fadeOut(this.#context.currentTime);
    setTimeout(() => this.#context.close(), 1000 * FADE);
  }

  #wakeOrSleep(): void {
    (document.hidden ? this.#context.suspend() : this.#context.resume()).catch(() => undefined);
  }

  /** What happens while the context sleeps is dropped, or it would all be played at once on waking. */
  #follow(events: readonly MatchEvent[]): void {
    const { state, currentTime } = this.#context;
    if (state === 'running') this.#mixer.follow(currentTime, events, situationOf(this.#model));
  }
}
