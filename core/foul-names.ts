import type { Translated } from './language.ts';
import type { FoulKind } from './vocabulary.ts';

/** Short names for lists and column heads, on screen and in exports alike. */
export const FOUL_NAMES: Readonly<Record<FoulKind, Translated>> = {
  'wrong-colour': { en: 'Wrong colour', de: 'Falsche Farbe' },
  push: { en: 'Push', de: 'Schieben' },
  hand: { en: 'Hand', de: 'Handspiel' },
  'wall-too-near': { en: 'Wall too near', de: 'Abwehr zu nah' },
  'wall-not-allowed': { en: 'Wall not allowed', de: 'Abwehr nicht erlaubt' },
  'kicker-in-area': { en: 'Kicker in the area', de: 'Kicker im Strafraum' },
  'short-kick-off': { en: 'Short kick-off', de: 'Anstoß zu kurz' },
  'short-goal-kick': { en: 'Short goal kick', de: 'Abstoß zu kurz' },
  'keeper-early': { en: 'Keeper too early', de: 'Torwart zu früh' },
  delay: { en: 'Delay', de: 'Zeitspiel' },
};
