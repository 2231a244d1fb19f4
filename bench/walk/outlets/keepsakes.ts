import type { Judge } from '../judge.ts';
import type { KnownPerson } from '../model/people.ts';

/** A finished competition as its outlets showed it. */
export interface Keepsake {
  /** Its results, tables and places without a name in them. */
  readonly figures: unknown;
  /** Each outlet as it was written. Empty once a name in it may have changed. */
  readonly outlets: Readonly<Record<string, unknown>>;
  /** Whom it is about, which the outlets do not say of someone who is left out. */
  readonly people: readonly number[];
  readonly day: string;
}

export type Kept = ReadonlyMap<number, Keepsake>;

/**
 * A finished competition's outlets never change, unless a command corrects it. A new name, a merge, an erasure and a
 * wish to be left out may change how they read, but no figure.
 */
export class Keepsakes {
  #kept = new Map<number, Keepsake>();

  compare(judge: Judge, id: number, now: Keepsake): void {
    const was = this.#kept.get(id) ?? now;
    const since = `Since ${was.day},`;
    judge.same(now.figures, was.figures, "A finished competition's figures never change.", since);
    for (const [outlet, shown] of Object.entries(now.outlets))
      if (outlet in was.outlets)
        judge.same(shown, was.outlets[outlet], `A finished competition's ${outlet} never changes.`, since);
    this.#kept.set(id, now);
  }

  corrected(id: number): void {
    this.#kept.delete(id);
  }

  /** Without a person it is the club or a category, which any competition may name. */
  renamed(person?: KnownPerson): void {
    for (const [id, kept] of this.#kept) {
      const isNamed = (name: string): boolean => JSON.stringify(kept.outlets).includes(name);
      if (!person || kept.people.includes(person.id) || person.names.some(isNamed))
        this.#kept.set(id, { ...kept, outlets: {} });
    }
  }

  /** A merge corrects each competition that had both, also one that is deleted at the time. */
  merged(kept: KnownPerson, gone: KnownPerson): void {
    for (const person of [kept, gone]) this.renamed(person);
    for (const [id, keepsake] of this.#kept) {
      if (!keepsake.people.includes(gone.id)) continue;
      if (keepsake.people.includes(kept.id)) this.corrected(id);
      else this.#kept.set(id, { ...keepsake, people: keepsake.people.map((one) => (one === gone.id ? kept.id : one)) });
    }
  }

  copy(): Kept {
    return new Map(this.#kept);
  }

  /** A restore keeps the wishes that were made after its backup. */
  restore(kept: Kept): void {
    this.#kept = new Map(kept);
    this.renamed();
  }
}
