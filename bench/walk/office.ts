import type { Club } from '../../db/club.ts';
import type { TaskContext } from '../../electron/context.ts';
import { type Dispatch, taskContext } from '../../electron/dispatch.ts';
import { Rehearsals } from '../../electron/features/rehearsal/rehearsals.ts';
import type { Holders, Host, Phones } from '../../electron/host.ts';
import { type ScriptCaller, scriptCallerOf } from '../../scripts/app/script-caller.ts';
import type { Clock } from './clock.ts';
import type { Event } from './model/events.ts';
import { emptyModel, type Model } from './model/model.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

/** A change as it was made, to compare its undoing with. */
export interface PastChange {
  readonly kind: string;
  readonly aimedAt: readonly number[];
  readonly before: Snapshot;
  /** How the evening's other competitions stood. */
  readonly elsewhere: string;
  readonly era: number;
}

/** One club's app and its model, with what the organiser has in front of him. */
export class Office {
  readonly call: ScriptCaller;
  /** For what the phones' listener does. */
  readonly context: TaskContext;
  model: Model = emptyModel();
  /** The competitions that are worked on this evening. */
  readonly inHand = new Set<number>();
  /** Those of them that were made for this evening, and share its players. */
  readonly hall = new Set<number>();
  /** By entry of the history. */
  readonly past = new Map<number, PastChange>();
  /** Counts the changes to people and to the club, which an undo in a competition does not take back. */
  era = 0;
  readonly #phones: Pick<Phones, 'stop'> & { holders?: Holders } = { stop: async () => {} };
  readonly #snapshots = new Map<number, Snapshot>();

  /** `through` can put something between the walk and the app. */
  constructor(club: Club, clock: Clock, through: (dispatch: Dispatch) => Dispatch) {
    // The walk opens no port, so its pads and desks are all that it has of the listener.
    const host: Host = { emit: () => {}, log: console.error, phones: this.#phones as Phones };
    this.call = scriptCallerOf(through(new Rehearsals(club, host, () => host.phones, clock.read).dispatch));
    this.context = taskContext(club, host, 'hall.phones', clock.read);
  }

  serve(holders: Holders | undefined): void {
    this.#phones.holders = holders;
  }

  event(id: number): Event {
    const event = this.model.events.get(id);
    if (event) return event;
    throw new Error(`The model has no competition ${id}.`);
  }

  /** Look after a change and before it is noted in the model, so that a new entry of the history gets the facts before it. */
  async look(id: number): Promise<Snapshot> {
    const known = this.#snapshots.get(id);
    if (known) return known;
    const snapshot = await snapshotOf(this.call, id);
    const [{ before, facts }, change] = [this.event(id), snapshot.view.lastChange?.id ?? 0];
    if (change > Math.max(0, ...before.keys())) before.set(change, facts);
    this.#snapshots.set(id, snapshot);
    return snapshot;
  }

  async lookAt(ids: Iterable<number>): Promise<Snapshot[]> {
    const snapshots: Snapshot[] = [];
    for (const id of ids) snapshots.push(await this.look(id));
    return snapshots;
  }

  /** A change in one competition can also change the others of its event, or of one that it joins. */
  changed(id: number): void {
    for (const other of [id, ...this.inHand]) this.#snapshots.delete(other);
    for (const [other, { view }] of this.#snapshots) if (view.event) this.#snapshots.delete(other);
  }

  /** After the app has called matches by itself, in any competition. */
  called(): void {
    this.#snapshots.clear();
  }

  /** After anything but a command. */
  allChanged(): void {
    this.#snapshots.clear();
    this.era++;
  }

  putAway(id: number): void {
    this.inHand.delete(id);
    this.hall.delete(id);
  }
}
