import { MAX_NAME_LENGTH, nameKey, tidyName } from '../../../core/club/player.ts';
import { LIMITS } from '../../../core/files/reading.ts';
import { Refusal } from '../../../core/refusal.ts';
import { CellFault, excerpt } from './remarks.ts';

/** One player as a file spells him, in however many ways. */
export class Spellings {
  readonly #uses = new Map<string, number>();

  use(name: string): void {
    this.#uses.set(name, (this.#uses.get(name) ?? 0) + 1);
  }

  /** The commonest spelling; between equals, one with capitals and small letters, then the first. */
  get name(): string {
    const isMixed = (name: string): number => Number(name !== name.toLowerCase() && name !== name.toUpperCase());
    const [best] = [...this.#uses].sort(([a, usesOfA], [b, usesOfB]) => usesOfB - usesOfA || isMixed(b) - isMixed(a));
    return best?.[0] ?? '';
  }
}

function checkedSpelling(cell: string): string {
  const name = tidyName(cell);
  if (name.length > MAX_NAME_LENGTH) {
    throw new CellFault('name-too-long', {
      en: `the name “${excerpt(name)}” is longer than ${MAX_NAME_LENGTH} characters`,
      de: `Der Name „${excerpt(name)}“ ist länger als ${MAX_NAME_LENGTH} Zeichen`,
    });
  }
  if (/^#(?:N\/A|NV|[A-ZÜ/0]+[!?])$/.test(name) || name.includes('\ufffd')) {
    throw new CellFault('name-lost', {
      en: `“${name}” is what a spreadsheet error or a wrong encoding has left of a name`,
      de: `„${name}“ ist, was ein Formelfehler oder eine falsche Kodierung von einem Namen übrig gelassen hat`,
    });
  }
  return name;
}

/** The players of a file, in order of appearance. Names that differ only in case, spacing or Unicode form are one. */
export class NameBook {
  readonly #byKey = new Map<string, Spellings>();
  /** A file repeats few names many times, and tidying one is the dearest part of reading a row. */
  readonly #byCell = new Map<string, { name: string; player: Spellings }>();

  enter(cell: string): Spellings {
    const entry = this.#byCell.get(cell) ?? this.#firstSight(cell);
    entry.player.use(entry.name);
    return entry.player;
  }

  get players(): Spellings[] {
    return [...this.#byKey.values()];
  }

  #firstSight(cell: string): { name: string; player: Spellings } {
    const name = checkedSpelling(cell);
    const key = nameKey(name);
    const entry = { name, player: this.#byKey.get(key) ?? new Spellings() };
    this.#byKey.set(key, entry.player);
    this.#byCell.set(cell, entry);
    if (this.#byKey.size <= LIMITS.players) return entry;
    throw new Refusal('too-many-players', {
      en: `The file names more than ${LIMITS.players.toLocaleString('en')} players, the most that can be imported at once.`,
      de: `Die Datei nennt mehr als ${LIMITS.players.toLocaleString('de')} Spieler; mehr lässt sich nicht auf einmal importieren.`,
    });
  }
}

/** False also for a cell that holds only invisible marks. */
export const holdsName = (cell: string): boolean => /[^\s\p{C}]/u.test(cell);
