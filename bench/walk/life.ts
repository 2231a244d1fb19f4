import type { Random } from '../../core/random.ts';
import { wordFor } from './chance.ts';
import type { Clock } from './clock.ts';
import type { Judge } from './judge.ts';
import { type Event, type KnownResult, newEvent, withEntries } from './model/events.ts';
import type { Model } from './model/model.ts';
import type { Office } from './office.ts';
import type { Keepsakes, Kept } from './outlets/keepsakes.ts';
import { entryIds, paymentsShown, type Snapshot } from './snapshot.ts';

export type Counts = Record<
  'steps' | 'days' | 'pastMidnight' | 'clockChanges' | 'asked' | 'late' | 'refused' | 'undone' | 'finished',
  number
>;

/** A match as a pad or a desk was shown it. */
export interface Offer {
  readonly secret: string;
  readonly ticket: string;
  readonly fixtureId: number;
  readonly seen: Snapshot;
}

/** Some years of one club, from its first day. */
export interface Life {
  readonly random: Random;
  readonly clock: Clock;
  readonly judge: Judge;
  readonly counts: Counts;
  /** The club in which a step is taken. */
  readonly office: Office;
  /** The club that competitions are handed over to. */
  readonly deputy: Office;
  readonly keepsakes: Keepsakes;
  readonly siteFolder: string;
  /** What a second person has on his screen, by competition. It may be some steps old. */
  readonly secondScreens: Map<number, Snapshot>;
  readonly offers: Offer[];
  /** The latest matches for which a phone has sent a result. */
  readonly answered: Offer[];
  /** The results that phones have sent and that wait for the organiser. */
  readonly waiting: Map<number, { readonly fixtureId: number; readonly result: KnownResult }>;
  readonly backups: { readonly bytes: Uint8Array; readonly model: Model; readonly keepsakes: Kept }[];
  /** The names of the actions that have gone through. */
  readonly taken: Set<string>;
  /** A number that this life has not had yet. */
  serial(): number;
}

/** Does something that a club does, or answers false if there is no occasion for it. */
export interface WalkAction {
  /** How often it is tried, compared with the others. */
  readonly weight: number;
  take(life: Life): Promise<boolean>;
}

export const freshName = ({ serial }: Life): string => `${wordFor(serial())} ${wordFor(serial())}`;

export function noteEvent(life: Life, id: number, fee = 0): Event {
  const { office, clock } = life;
  const event = newEvent(id, life.serial(), clock.today, fee);
  office.model.events.set(id, event);
  office.inHand.add(id);
  office.allChanged();
  return event;
}

/** An erasure strikes entries off their lists, at once or when a restore or a deleted competition brings them back. */
export async function noteEntries({ office }: Life, ids: Iterable<number>): Promise<void> {
  for (const snapshot of await office.lookAt(ids)) {
    const event = office.event(snapshot.view.id);
    event.facts = withEntries(event.facts, entryIds(snapshot));
    if (event.hasMissedAMerge) event.facts = { ...event.facts, paid: paymentsShown(snapshot) };
    event.hasMissedAMerge = false;
  }
}

/** Which competitions an event has decides what each is called beside, and which category gets no prize in it. */
export function noteEventChanged({ keepsakes }: Life, { event }: Snapshot['view']): void {
  for (const { id } of event?.competitions ?? []) keepsakes.corrected(id);
}
