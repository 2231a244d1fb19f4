import type { MatchReport } from './game/match/report.ts';
import type { Moment, MomentReason } from './game/show/moment.ts';
import type { PrizeBall, PrizeKit } from './kit.ts';
import { otherSide, type Side } from './vocabulary.ts';

/** What one side can bring off in one match. */
export const FEATS = [
  'win',
  'lob',
  'clean-sheet',
  'great-save',
  'curler',
  'long-range',
  'steady-foot',
  'comeback',
  'corner',
] as const;
export type Feat = (typeof FEATS)[number];

/** Roughly in the order in which they come within reach. */
export const MEDALS = [...FEATS, 'promotion', 'cup', 'title'] as const;
export type Medal = (typeof MEDALS)[number];

export type MedalPrize = { readonly kit: PrizeKit } | { readonly ball: PrizeBall };

export const PRIZES: Readonly<Record<Medal, MedalPrize>> = {
  win: { kit: 'mint' },
  lob: { ball: 'blue-cream' },
  'clean-sheet': { kit: 'steel' },
  'great-save': { kit: 'lava' },
  curler: { ball: 'purple-mint' },
  'long-range': { kit: 'coral' },
  'steady-foot': { ball: 'brown-pink' },
  comeback: { kit: 'copper' },
  corner: { kit: 'neon' },
  promotion: { kit: 'silver' },
  cup: { ball: 'navy-gold' },
  title: { kit: 'gold' },
};

export interface EarnedMedal {
  readonly medal: Medal;
  readonly season: number;
  /** Null for a medal that a whole season earned. */
  readonly matchId: number | null;
}

const prizesOf = (medals: readonly EarnedMedal[]): MedalPrize[] =>
  MEDALS.filter((one) => medals.some(({ medal }) => medal === one)).map((medal) => PRIZES[medal]);

export const kitsOf = (medals: readonly EarnedMedal[]): PrizeKit[] =>
  prizesOf(medals).flatMap((prize) => ('kit' in prize ? prize.kit : []));

export const ballsOf = (medals: readonly EarnedMedal[]): PrizeBall[] =>
  prizesOf(medals).flatMap((prize) => ('ball' in prize ? prize.ball : []));

/** A steady foot keeps the colour every time, in at least so many placing kicks. */
export const STEADY_KICKS = 8;

interface PlayedMatch extends Pick<MatchReport, 'score' | 'placingKicks' | 'colourKept'> {
  readonly winner: Side | null;
  readonly moments: readonly Moment[];
}

export function featsOf(side: Side, { score, winner, moments, placingKicks, colourKept }: PlayedMatch): Feat[] {
  const had = (kind: Moment['kind'], reason: MomentReason): boolean =>
    moments.some((moment) => moment.side === side && moment.kind === kind && moment.reasons.includes(reason));
  const other = otherSide(side);
  const done: Record<Feat, boolean> = {
    win: winner === side,
    lob: had('goal', 'lob'),
    'clean-sheet': score[side] > 0 && score[other] === 0,
    'great-save': had('save', 'great-save'),
    curler: had('goal', 'curled'),
    'long-range': had('goal', 'long-range'),
    'steady-foot': placingKicks[side] >= STEADY_KICKS && colourKept[side] === placingKicks[side],
    comeback: winner === side && moments.some((moment) => moment.score[other] - moment.score[side] >= 2),
    corner: had('goal', 'corner'),
  };
  return FEATS.filter((feat) => done[feat]);
}
