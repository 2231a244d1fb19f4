import type { RehearsalView } from '../../../core/api/rehearsal.ts';
import { refusal } from '../../../core/refusal.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import type { Club } from '../../../db/club.ts';
import { mainOf } from '../../../db/competitions/events.ts';
import { copyForRehearsal, discardCopy } from '../../../db/rehearsal-copy.ts';
import type { TaskContext } from '../../context.ts';
import { createDispatch, type Dispatch, isCallName, refusalFor, taskContext } from '../../dispatch.ts';
import type { Host, Phones, Rehearsing } from '../../host.ts';
import { hallHead, isOver } from '../hall/head.ts';
import { RehearsedClub } from './rehearsal.ts';
import { isForRealClub, isPartOfRehearsal, KEEP_REAL_TIME } from './routing.ts';

/** Answers calls from the real club or, while a rehearsal runs, from its copy. */
export class Rehearsals implements Rehearsing {
  readonly #club: Club;
  readonly #host: Host;
  readonly #clock: () => number;
  #running: RehearsedClub | null = null;
  #switching: Promise<unknown>;

  /** The phones are made later, since they work through `contextFor`. */
  constructor(club: Club, host: Host, phones: () => Phones | undefined, clock: () => number = () => Date.now()) {
    this.#club = club;
    this.#host = {
      ...host,
      rehearsals: this,
      get phones() {
        return phones();
      },
    };
    this.#clock = clock;
    this.#switching = discardCopy(club).catch((error) => refusalFor(error, host));
  }

  readonly dispatch: Dispatch = async (name, input) => {
    const running = isForRealClub(name) ? null : this.#running;
    if (!running) return createDispatch(this.#club, this.#host, this.#clock)(name, input);
    try {
      if (isCallName(name) && !running.club.read((db) => isPartOfRehearsal(db, running.id, name, input)))
        throw refusal('in-rehearsal');
    } catch (error) {
      return { ok: false, refusal: refusalFor(error, this.#host).toData() };
    }
    const clock = KEEP_REAL_TIME.includes(name) ? this.#clock : running.now;
    return createDispatch(running.club, this.#host, clock)(name, input);
  };

  /** A context that outlasts a call, and works on whichever club answers at the moment. */
  contextFor(call: string): TaskContext {
    const current = (): TaskContext =>
      taskContext(this.#running?.club ?? this.#club, this.#host, call, this.#running?.now ?? this.#clock);
    return {
      host: this.#host,
      get club() {
        return current().club;
      },
      read: (work) => current().read(work),
      write: (work) => current().write(work),
      progress: (done, total) => current().progress(done, total),
    };
  }

  status(): RehearsalView | null {
    if (!this.#running) return null;
    const { club, id, aheadMs, name } = this.#running;
    // It must be possible to end a rehearsal whose copy cannot be read.
    return { id, name, aheadMs, isOver: club.trouble !== null || club.read((db) => isOver(db, id)) };
  }

  begin(anyId: number): Promise<void> {
    return this.#inTurn('rehearsal.begin', async () => {
      if (this.#running) throw refusal('in-rehearsal');
      const [id, name] = this.#club.read((db) => {
        const main = mainOf(db, anyId);
        if (careerOfCompetition(db, main) !== null) throw refusal('career-is-played');
        if (isOver(db, main)) throw refusal('nothing-to-rehearse');
        return [main, hallHead(db, main).name] as const;
      });
      const club = await copyForRehearsal(this.#club);
      try {
        // What a phone sends is real for as long as it was turned on for the real club.
        if (this.#host.phones?.holders) throw refusal('phones-are-on');
        const rehearsal = new RehearsedClub({ club, id, name }, this.#clock);
        rehearsal.open();
        this.#running = rehearsal;
      } catch (error) {
        club.close();
        await discardCopy(this.#club);
        throw error;
      }
    });
  }

  async play(toTheEnd: boolean): Promise<void> {
    if (!this.#running) throw refusal('no-rehearsal');
    await this.#running.play(toTheEnd, () => this.#host.emit({ type: 'changed', call: 'rehearsal.play' }));
  }

  end(): Promise<void> {
    return this.#inTurn('rehearsal.end', async () => {
      const running = this.#running;
      if (!running) return;
      // The phones go first, so that none of them ever reaches the real club.
      await this.#host.phones?.stop();
      this.#running = null;
      running.close();
      await discardCopy(this.#club);
    });
  }

  #inTurn(call: string, work: () => Promise<void>): Promise<void> {
    const done = this.#switching.then(async () => {
      const before = this.#running;
      try {
        await work();
      } finally {
        if (this.#running !== before) this.#host.emit({ type: 'changed', call });
      }
    });
    this.#switching = done.catch(() => {});
    return done;
  }
}
