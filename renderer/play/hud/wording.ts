import type { TFunction } from 'i18next';
import { FOUL_NAMES } from '../../../core/foul-names.ts';
import type { Language } from '../../../core/language.ts';
import type { Colour } from '../../../core/table/ball.ts';
import { type BySide, otherSide, type Side } from '../../../core/vocabulary.ts';
import type { Announced } from '../live/announcements.ts';

export interface Words {
  readonly t: TFunction<'play'>;
  readonly language: Language;
  readonly names: BySide<string>;
  colourName(colour: Colour): string;
}

export interface Wording {
  readonly title: string;
  readonly reason: string;
  /** Whose kit the title wears. */
  readonly side: Side | null;
}

function foulWording({ foul }: Extract<Announced, { type: 'foul' }>, { t, language, names }: Words): Wording {
  const other = otherSide(foul.side);
  const both = { name: names[foul.side], other: names[other] };
  return {
    title: t('calls.foul', { foul: FOUL_NAMES[foul.kind][language] }),
    reason: `${t(`fouls.${foul.kind}`, both)} ${t(`sanctions.${foul.sanction}`, both)}`,
    side: null,
  };
}

function outWording(out: Extract<Announced, { type: 'out' }>, { t, names }: Words): Wording {
  const both = { name: names[out.side], other: names[otherSide(out.side)] };
  const restart = t(`calls.${out.restart}`, both);
  return out.disallowedGoal
    ? { title: t('calls.noGoal'), reason: `${t('reasons.noGoal')} ${restart}.`, side: null }
    : { title: restart, reason: t(`reasons.${out.restart}`, both), side: out.side };
}

/** A verdict as the referee would put it to someone who has never read the rules. */
export function wordingOf(verdict: Announced, words: Words): Wording {
  const { t, names, colourName } = words;
  switch (verdict.type) {
    case 'foul':
      return foulWording(verdict, words);
    case 'out':
      return outWording(verdict, words);
    case 'toss': {
      const { side, colour } = verdict;
      const title = t('calls.toss', { name: names[side] });
      return { title, reason: t('reasons.toss', { colour: colourName(colour) }), side };
    }
    case 'goal': {
      const { side, ownGoal } = verdict;
      const reason = t(ownGoal ? 'reasons.ownGoal' : 'reasons.goal', {
        name: names[side],
        other: names[otherSide(side)],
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
      const next = verdict.next === 'first-half' ? 'second-half' : verdict.next;
      return { title: t(`calls.${next}`), reason: t(`reasons.${next}`), side: null };
    }
  }
}
