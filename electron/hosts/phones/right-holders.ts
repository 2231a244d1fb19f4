import type { RightKind, RightView, RunningScore } from '../../../core/api/phone-link.ts';
import type { PhoneMessage, PhoneSays } from '../../../core/api/phone-messages.ts';
import { refusal } from '../../../core/refusal.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import type { Db } from '../../../db/connection.ts';
import { insertRight, rightsOf, type SealedRight } from '../../../db/phones/rights.ts';
import { sentState } from '../../../db/phones/sent-results.ts';
import type { TaskContext } from '../../context.ts';
import { refusalFor } from '../../dispatch.ts';
import { checkIn } from '../../features/rights/check-in.ts';
import { idleness, rightViews } from '../../features/rights/right-views.ts';
import { receiveResult } from '../../features/rights/sent-results.ts';
import { readTicket } from '../../features/rights/tickets.ts';
import type { Holders } from '../../host.ts';
import { DeskDoor } from './desk-door.ts';
import type { Attendant, Phone } from './gate.ts';

/** Everything that the network can do to a competition. */
const ACTIONS: Readonly<Record<RightKind, readonly PhoneMessage['type'][]>> = {
  pad: ['score', 'result'],
  desk: ['find', 'result', 'check-in'],
  'check-in': ['find', 'check-in'],
};

/** An update waits this long, so that a burst of changes is sent once. */
const SETTLE_MS = 50;

interface Holder {
  readonly secret: string;
  readonly phone: Phone;
  search: string;
  /** The view that it was last sent, as JSON. */
  shown?: string;
}

/** The pads and desks of one competition. A right is looked up afresh for each action, so revoking it works at once. */
export class RightHolders implements Holders {
  readonly door: DeskDoor;
  readonly #context: TaskContext;
  readonly #competitionId: number;
  readonly #holders = new Set<Holder>();
  /** The running scores by the pad's secret. They are not stored, since a pad sends its score when it reconnects. */
  readonly #scores = new Map<string, { ticket: string; fixtureId: number; score: RunningScore }>();
  #update?: NodeJS.Timeout;
  #hasNewScores = false;

  constructor(context: TaskContext, competitionId: number) {
    this.#context = context;
    this.#competitionId = competitionId;
    this.door = new DeskDoor(
      (name) => context.write(({ db }) => insertRight(db, competitionId, 'desk', name)),
      () => context.host.emit({ type: 'changed', call: 'desks.knocks' }),
    );
  }

  admit(first: PhoneMessage, phone: Phone): Attendant | null {
    if (first.type === 'knock') return this.door.knock(first.name, phone);
    if (first.type !== 'hello' || !this.#context.read(({ db }) => this.#rightOf(db, first.secret))) return null;
    const holder = { secret: first.secret, phone, search: '' };
    this.#holders.add(holder);
    this.refresh();
    return { hear: (message) => this.#hear(holder, message), leave: () => this.#holders.delete(holder) };
  }

  scores(): Record<number, BySide<number>> {
    return Object.fromEntries([...this.#scores.values()].map(({ fixtureId, score }) => [fixtureId, score.goals]));
  }

  refresh(): void {
    this.#update ??= setTimeout(() => {
      this.#update = undefined;
      try {
        if (this.#holders.size + this.#scores.size > 0) this.#context.read(({ db }) => this.#showAll(db));
      } catch (error) {
        // The phones keep their last view, and the next change tries again.
        refusalFor(error, this.#context.host);
      }
      if (this.#hasNewScores) this.#context.host.emit({ type: 'pad-scores' });
      this.#hasNewScores = false;
    }, SETTLE_MS);
  }

  close(): void {
    clearTimeout(this.#update);
  }

  #rightOf(db: Db, secret: string): SealedRight | undefined {
    return rightsOf(db, this.#competitionId, secret)[0];
  }

  #showAll(db: Db): void {
    const viewOf = rightViews(db, this.#competitionId);
    const rights = new Map(rightsOf(db, this.#competitionId).map((right) => [right.secret, right]));
    for (const [secret, { ticket }] of this.#scores) {
      const right = rights.get(secret);
      const view = right && viewOf(right, '');
      if (view?.kind === 'pad' && view.match?.ticket === ticket) continue;
      this.#scores.delete(secret);
      this.#hasNewScores = true;
    }
    for (const holder of this.#holders) {
      const right = rights.get(holder.secret);
      if (!right) holder.phone.close('no-right');
      else this.#show(holder, viewOf(right, holder.search));
    }
  }

  #show(holder: Holder, plain: RightView): void {
    const counted = this.#scores.get(holder.secret);
    const isCurrent = counted && plain.kind === 'pad' && plain.match?.ticket === counted.ticket;
    const view = isCurrent ? { ...plain, score: counted.score } : plain;
    const shown = JSON.stringify(view);
    if (shown !== holder.shown) holder.phone.send({ type: 'view', view });
    holder.shown = shown;
  }

  #hear(holder: Holder, message: PhoneMessage): void {
    const id = message.type === 'result' ? message.id : undefined;
    try {
      const { right, known } = this.#context.read(({ db }) => {
        const found = this.#rightOf(db, holder.secret);
        if (!found) throw refusal('no-right');
        if (!ACTIONS[found.kind].includes(message.type)) throw refusal('no-right/action');
        // A pad may resend the final's result after the event has ended, and still needs its receipt.
        const state = id === undefined ? undefined : sentState(db, found.id, id);
        const idle = state ? null : idleness(db, found);
        if (idle) throw refusal(`no-right/${idle}`);
        return { right: found, known: state };
      });
      if (message.type === 'result') {
        const state = known ?? this.#context.write((context) => receiveResult(context, right, message));
        // The new view goes before the receipt, or the pad would briefly show the finished match at 0:0.
        this.#show(
          holder,
          this.#context.read(({ db }) => rightViews(db, right.competitionId)(right, holder.search)),
        );
        holder.phone.send({ type: 'receipt', id: message.id, state });
      }
      if (message.type === 'score') this.#count(right, message);
      if (message.type === 'check-in') this.#context.write((context) => checkIn(context, right, message));
      if (message.type === 'find') holder.search = message.text;
      this.refresh();
    } catch (error) {
      holder.phone.send({ type: 'refused', id, refusal: refusalFor(error, this.#context.host).toData() });
    }
  }

  #count(right: SealedRight, { ticket, score }: PhoneSays<'score'>): void {
    this.#scores.set(right.secret, { ticket, fixtureId: readTicket(right, ticket).fixtureId, score });
    this.#hasNewScores = true;
  }
}
