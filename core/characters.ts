import type { KitName } from './kit.ts';
import { LEVELS, type Level } from './vocabulary.ts';

/** Who a computer opponent is. How it plays is its `Skill`. */
interface Character {
  /** The same in every language. A change needs a migration, since careers store it. */
  readonly name: string;
  readonly kit: KitName;
}

export const CHARACTERS: Readonly<Record<Level, Character>> = {
  windup: { name: 'Zippy', kit: 'pink' },
  rusty: { name: 'Klonk', kit: 'orange' },
  cannon: { name: 'Kaboom', kit: 'black' },
  beginner: { name: 'Blip', kit: 'green' },
  padlock: { name: 'Safe-T', kit: 'yellow' },
  catapult: { name: 'Lobster 3000', kit: 'red' },
  club: { name: 'Toasty', kit: 'sky' },
  corkscrew: { name: 'Spirelli', kit: 'claret' },
  league: { name: 'Kilowatt', kit: 'yellow' },
  clockwork: { name: 'Tick-Tock', kit: 'white' },
  champion: { name: 'Maximatic', kit: 'purple' },
  mainframe: { name: 'Deep Green', kit: 'navy' },
};

export const CHARACTER_NAMES = Object.fromEntries(LEVELS.map((level) => [level, CHARACTERS[level].name])) as Readonly<
  Record<Level, string>
>;
