import { joined, type Phrase, phrase } from '../../text/phrase.ts';
import type { BySide } from '../../vocabulary.ts';
import type { Rules } from './rules.ts';
import type { Score } from './score.ts';
import type { PlacedBy } from './state/group-table.ts';

export function tieReason(placedBy: PlacedBy): Phrase {
  if (placedBy === 'shared') return phrase('tournament:tie.shared');
  if (placedBy === 'buchholz') return phrase('tournament:tie.byBuchholz');
  return phrase('tournament:tie.placedBy', { rule: phrase(`tournament:tiebreak.${placedBy}`) });
}

export const roundNumber = (round: number): Phrase => phrase('tournament:round.numbered', { round });

export const pairText = ({ home, away }: BySide<number>): string => `${home}:${away}`;

export function scoreText({ goals, decider, shootOut }: Score): Phrase {
  if (decider === 'regular-time') return pairText(goals);
  return phrase(`tournament:score.${decider}`, { goals: pairText(goals), shootOut: pairText(shootOut ?? goals) });
}

/** Teams that are level are parted by their game points before any tie-break that was chosen. */
export function describeRules(rules: Rules, forTeams: boolean): Phrase[] {
  const { points, tiebreaks, withdrawal, walkoverGoals, byeShare } = rules;
  const names = [...(forTeams ? (['game-points'] as const) : []), ...tiebreaks].map((rule) =>
    phrase(`tournament:tiebreak.${rule}`),
  );
  return [
    phrase('tournament:rules.points', { points: points.join('/') }),
    phrase(`tournament:rules.${names.length > 0 ? 'tiebreaks' : 'noTiebreaks'}`, { order: joined(names, ', ') }),
    ...(tiebreaks.includes('buchholz')
      ? [phrase('tournament:rules.byeShare', { share: phrase(`tournament:byeShare.${byeShare}`) })]
      : []),
    phrase('tournament:rules.walkover', { goals: walkoverGoals }),
    phrase('tournament:rules.withdrawal', { rule: phrase(`tournament:withdrawal.${withdrawal}`) }),
  ];
}
