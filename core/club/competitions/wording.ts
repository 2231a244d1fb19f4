import { movesRatings, startOf } from '../../game/rules/handicap.ts';
import { joined, type Phrase, phrase } from '../../text/phrase.ts';
import type { BySide, Side } from '../../vocabulary.ts';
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

/** For a score that stands without its fixture, and so without the mark beside a name. */
export function markedScoreText(score: Score): Phrase {
  const [start, values] = [startOf(score.handicaps), { score: scoreText(score) }];
  if (start.home + start.away > 0) return phrase('handicap:scoreFrom', { ...values, start: pairText(start) });
  return movesRatings(score) ? values.score : phrase('handicap:score', values);
}

interface Starting {
  readonly start: BySide<number> | null;
}

/** "(+2)" for a side with two goals of start. */
export const startMark = ({ start }: Starting, side: Side): string | null =>
  start?.[side] ? `(+${start[side]})` : null;

/** A side's label with its goals of start: "Mia (+2)". */
export function sideLabel(fixture: Starting & BySide<{ readonly label: Phrase }>, side: Side): Phrase {
  const mark = startMark(fixture, side);
  return mark ? joined([fixture[side].label, mark], ' ') : fixture[side].label;
}

/** Teams that are level are parted by their game points before any tie-break that was chosen. */
export function describeRules(rules: Rules, forTeams: boolean): Phrase[] {
  const { points, tiebreaks, withdrawal, walkoverGoals, byeShare, goalsOfStart: start } = rules;
  const names = [...(forTeams ? (['game-points'] as const) : []), ...tiebreaks].map((rule) =>
    phrase(`tournament:tiebreak.${rule}`),
  );
  return [
    phrase('tournament:rules.points', { points: points.join('/') }),
    phrase(`tournament:rules.${names.length > 0 ? 'tiebreaks' : 'noTiebreaks'}`, { order: joined(names, ', ') }),
    ...(tiebreaks.includes('buchholz')
      ? [phrase('tournament:rules.byeShare', { share: phrase(`tournament:byeShare.${byeShare}`) })]
      : []),
    ...(start ? [phrase('handicap:rule.sentence', { every: start.every, count: start.most })] : []),
    phrase('tournament:rules.walkover', { goals: walkoverGoals }),
    phrase('tournament:rules.withdrawal', { rule: phrase(`tournament:withdrawal.${withdrawal}`) }),
  ];
}
