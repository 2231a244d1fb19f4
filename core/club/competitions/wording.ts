import { LOCALES, type Translated } from '../../language.ts';
import { inEachLanguage, translated } from '../../text/translate.ts';
import type { BySide } from '../../vocabulary.ts';
import type { Rules } from './rules.ts';
import type { Score } from './score.ts';
import type { PlacedBy } from './views/types.ts';

/** For what reads the same in every language, such as a name or a plain score. */
export const verbatim = (text: string): Translated => inEachLanguage(() => text);

export const joined = (parts: readonly Translated[], separator: string): Translated =>
  inEachLanguage((language) => parts.map((part) => part[language]).join(separator));

/** "Anna, Ben and Carla". */
export const listed = (names: readonly string[]): Translated =>
  inEachLanguage((language) => new Intl.ListFormat(LOCALES[language]).format(names));

/** A label inside a sentence. German nouns keep their capital. */
const midSentence = (label: Translated): Translated => ({ ...label, en: label.en.toLowerCase() });

export function tieReason(placedBy: PlacedBy): Translated {
  if (placedBy === 'shared') return translated('tournament:tie.shared');
  const name = translated(`tournament:tiebreak.${placedBy}`);
  return translated('tournament:tie.placedBy', { rule: placedBy === 'buchholz' ? name : midSentence(name) });
}

export const roundNumber = (round: number): Translated => translated('tournament:round.numbered', { round });

export const pairText = ({ home, away }: BySide<number>): string => `${home}:${away}`;

export function scoreText({ goals, decider, shootOut }: Score): Translated {
  if (decider === 'regular-time') return verbatim(pairText(goals));
  return translated(`tournament:score.${decider}`, { goals: pairText(goals), shootOut: pairText(shootOut ?? goals) });
}

/** Teams that are level are parted by their game points before any tie-break that was chosen. */
export function describeRules(rules: Rules, forTeams: boolean): Translated[] {
  const { points, tiebreaks, withdrawal, walkoverGoals, byeShare } = rules;
  const names = [...(forTeams ? (['game-points'] as const) : []), ...tiebreaks].map((rule) =>
    translated(`tournament:tiebreak.${rule}`),
  );
  return [
    translated('tournament:rules.points', { points: points.join('/') }),
    translated(`tournament:rules.${names.length > 0 ? 'tiebreaks' : 'noTiebreaks'}`, { order: joined(names, ', ') }),
    ...(tiebreaks.includes('buchholz')
      ? [translated('tournament:rules.byeShare', { share: midSentence(translated(`tournament:byeShare.${byeShare}`)) })]
      : []),
    translated('tournament:rules.walkover', { goals: walkoverGoals }),
    translated('tournament:rules.withdrawal', { rule: midSentence(translated(`tournament:withdrawal.${withdrawal}`)) }),
  ];
}
