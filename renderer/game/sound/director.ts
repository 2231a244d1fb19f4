import type { MatchEvent } from '../../../core/game/match/events.ts';
import { effectsOf } from './cues.ts';
import { type Mood, moodOf } from './mood.ts';
import { gasp, reactionsTo } from './reactions.ts';
import type { SoundSituation } from './situation.ts';
import { type Cue, cue, isReaction } from './sounds.ts';

/** The shot clock ticks at each of its last seconds, a little higher each time. */
const TICKS = 3;

/** Of equal sounds only the loudest is kept, as together they would only distort. The two sides' fans count apart. */
function loudestOf(cues: readonly Cue[]): Cue[] {
  const key = ({ sound, pan }: Cue): string => (isReaction(sound) ? `${sound} ${pan}` : sound);
  return [...new Map(cues.toSorted((a, b) => a.loudness - b.loudness).map((heard) => [key(heard), heard])).values()];
}

/** Decides what is to be heard. It knows nothing of Web Audio. */
export class SoundDirector {
  #isShotFlying = false;
  #wasReplay = false;
  #secondsLeft: number | null = null;

  /** Takes the events since the last call, and the situation after them. */
  follow(events: readonly MatchEvent[], situation: SoundSituation): { cues: Cue[]; mood: Mood } {
    const isStopped = this.#watchShot(events, situation);
    const cues = events.flatMap((event) => [...effectsOf(event, situation), ...reactionsTo(event, situation)]);
    if (isStopped) cues.push(...gasp(situation));
    return { cues: loudestOf([...cues, ...this.#tick(situation)]), mood: moodOf(situation, this.#isShotFlying) };
  }

  /** Answers whether a shot has just met the keeper or the woodwork. A replay has no `kick` event, but shows only shots. */
  #watchShot(events: readonly MatchEvent[], { live, isReplay }: SoundSituation): boolean {
    let isStopped = false;
    if (isReplay !== this.#wasReplay) this.#isShotFlying = false;
    this.#wasReplay = isReplay;
    for (const event of events) {
      const part = event.type === 'contact' ? event.part : null;
      const stops = part === 'keeper' || part === 'post' || part === 'bar';
      isStopped ||= stops && this.#isShotFlying;
      if (event.type === 'kick') this.#isShotFlying = event.threatens;
      else if (event.type === 'moment' || stops) this.#isShotFlying = false;
      else if (isReplay && part === 'foot') this.#isShotFlying = true;
    }
    if (!isReplay && live?.view.phase !== 'rolling') this.#isShotFlying = false;
    return isStopped;
  }

  /** The tick is the same for both sides, so it does not say whose time is running out. */
  #tick({ live }: SoundSituation): Cue[] {
    const before = this.#secondsLeft;
    const now = live?.view.phase === 'kick' && live.view.countdown ? Math.ceil(live.view.countdown.left) : null;
    this.#secondsLeft = now;
    if (before === null || now === null || now >= before || now < 1 || now > TICKS) return [];
    return [cue('tick', 1, 0, 1 + 0.06 * (TICKS - now))];
  }
}
