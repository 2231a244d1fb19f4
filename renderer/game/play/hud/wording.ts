import type { TFunction } from 'i18next';
import type { MatchSettings } from '../../../../core/game/rules/settings.ts';
import type { Verdict } from '../../../../core/game/rules/verdict.ts';
import type { Colour } from '../../../../core/game/table/ball.ts';
import { type BySide, otherSide, type Side } from '../../../../core/vocabulary.ts';
import type { Announced } from '../live/announcements.ts';

export interface WordingContext {
  readonly t: TFunction<['play', 'report']>;
  readonly settings: MatchSettings;
  readonly names: BySide<string>;
  readonly isPair: BySide<boolean>;
  readonly hasPairs: boolean;
  colourName(colour: Colour): string;
}

export interface Wording {
  readonly title: string;
  readonly reason: string;
  /** The side whose kit colours the title. */
  readonly side: Side | null;
}

/** A sentence about a pair is in the plural. */
export const pluralIf = (isPair: boolean): { context?: 'pair' } => (isPair ? { context: 'pair' } : {});

/** Fouls under these rules are explained by the rule, and not by the foul's kind. */
const OWN_REASONS = ['H17', 'T3'] as const;

function foulWording(
  { foul, rule }: Extract<Announced, { type: 'foul' }>,
  { t, names, isPair }: WordingContext,
): Wording {
  const other = otherSide(foul.side);
  const reason = OWN_REASONS.find((own) => own === rule) ?? foul.kind;
  const both = { name: names[foul.side], other: names[other] };
  return {
    title: t('calls.foul', { foul: t(`foulNames.${foul.kind}`, { ns: 'report' }) }),
    reason: `${t(`fouls.${reason}`, { ...both, ...pluralIf(isPair[foul.side]) })} ${t(`sanctions.${rule === 'H16' ? 'repeated' : foul.sanction}`, both)}`,
    side: null,
  };
}

function outWording(out: Extract<Announced, { type: 'out' }>, { t, names, isPair }: WordingContext): Wording {
  const both = { name: names[out.side], other: names[otherSide(out.side)] };
  const restart = t(`calls.${out.restart}`, both);
  return out.disallowedGoal
    ? { title: t('calls.noGoal'), reason: `${t('reasons.noGoal')} ${restart}.`, side: null }
    : {
        title: restart,
        reason: t(`reasons.${out.rule === 'T4' ? 'short-kick-in' : out.restart}`, {
          ...both,
          ...pluralIf(isPair[otherSide(out.side)]),
        }),
        side: out.side,
      };
}

/** A verdict as the referee would put it to someone who has never read the rules. */
export function wordingOf(verdict: Extract<Announced, Verdict>, context: WordingContext): Wording {
  const { t, names, isPair, colourName } = context;
  switch (verdict.type) {
    case 'foul':
      return foulWording(verdict, context);
    case 'out':
      return outWording(verdict, context);
    case 'toss': {
      const { side, colour } = verdict;
      const title = t('calls.toss', { name: names[side], ...pluralIf(isPair[side]) });
      return { title, reason: t('reasons.toss', { colour: colourName(colour) }), side };
    }
    case 'goal': {
      const { side, ownGoal } = verdict;
      const reason = t(ownGoal ? 'reasons.ownGoal' : 'reasons.goal', {
        name: names[side],
        other: names[otherSide(side)],
        ...pluralIf(isPair[side]),
      });
      return { title: t('calls.goal'), reason, side };
    }
    case 'shoot-out-kick': {
      const { side, scored } = verdict;
      return { title: t(scored ? 'calls.scored' : 'calls.missed'), reason: names[side], side: scored ? side : null };
    }
    case 'drop':
      return { title: t('calls.drop'), reason: t(`reasons.${verdict.reason}`), side: null };
    case 'put-back':
      return { title: t('calls.putBack'), reason: t('reasons.putBack'), side: null };
    case 'full-time':
      return { title: t('tasks.over'), reason: t('reasons.fullTime'), side: null };
    case 'period-end': {
      const period = verdict.next === 'first-half' ? 'second-half' : verdict.next;
      const next = period === 'extra-first' && context.settings.overtime === 'golden-goal' ? 'golden-goal' : period;
      const partnersChange = context.hasPairs && (next === 'second-half' || next === 'extra-second');
      return {
        title: t(`calls.${next}`),
        reason: t(`reasons.${partnersChange ? 'partnersChange' : next}`),
        side: null,
      };
    }
  }
}
