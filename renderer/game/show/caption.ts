import type { TFunction } from 'i18next';
import type { Moment, MomentReason } from '../../../core/game/show/moment.ts';
import type { BySide } from '../../../core/vocabulary.ts';

/** A moment in words. */
export interface Caption {
  /** Such as "Goal!" or "Off the bar!". */
  readonly title: string;
  /** Whose moment it is. */
  readonly name: string;
  /** Why it is notable. It may be empty. */
  readonly reasons: string;
  /** The shot's speed and distance, if they are known. */
  readonly figures: string;
}

/** These say what happened better than the moment's kind does. */
const TITLES: readonly MomentReason[] = ['great-save', 'bar', 'post'];
const MOST_REASONS = 3;
const KMH_PER_CM_A_SECOND = 0.036;

export function captionOf(moment: Moment, names: BySide<string>, t: TFunction<'show'>): Caption {
  const { kind, side, reasons, speed, distance } = moment;
  const title = reasons.find((reason) => TITLES.includes(reason));
  const others = reasons.filter((reason) => reason !== title).slice(0, MOST_REASONS);
  const figures =
    speed === null || distance === null
      ? []
      : [t('speed', { speed: speed * KMH_PER_CM_A_SECOND }), t('distance', { distance })];
  return {
    title: title ? t(`reasons.${title}`) : t(`kinds.${kind}`),
    name: names[side],
    reasons: others.map((reason) => t(`reasons.${reason}`)).join(' · '),
    figures: figures.join(' · '),
  };
}
