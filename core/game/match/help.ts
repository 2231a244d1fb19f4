import type { Help } from '../rules/settings.ts';

/** What a help level does for a player and shows him. The rules are the same at every level. */
export interface HelpLevel {
  /** An input that would be a foul is refused or corrected instead. */
  readonly blocksFouls: boolean;
  /** At every stop his kicker is brought to the ball or made a wall, and his keeper goes back into goal. */
  readonly setsUp: boolean;
  /** His foot and a loft that clears the wall are chosen for him, until he changes foot, loft or curl himself. */
  readonly choosesLoft: boolean;
  /** His hand is never in the ball's way (`none`), lets go of a figure by itself, or holds it until told. */
  readonly grip: 'none' | 'lets-go' | 'holds';
  /** Shows whose turn it is, the aim, the wall's distance and warnings of a foul. */
  readonly showsGuides: boolean;
  /** What he sees of the coming kick: its path and outcome, or only which powers are too weak for the turn. */
  readonly forecast: 'everything' | 'demands' | 'nothing';
}

export const HELP: Readonly<Record<Help, HelpLevel>> = {
  beginner: {
    blocksFouls: true,
    setsUp: true,
    choosesLoft: true,
    grip: 'none',
    showsGuides: true,
    forecast: 'everything',
  },
  club: {
    blocksFouls: false,
    setsUp: true,
    choosesLoft: false,
    grip: 'lets-go',
    showsGuides: true,
    forecast: 'demands',
  },
  pro: {
    blocksFouls: false,
    setsUp: false,
    choosesLoft: false,
    grip: 'holds',
    showsGuides: false,
    forecast: 'nothing',
  },
};
