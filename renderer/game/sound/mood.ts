import type { MatchView } from '../../../core/game/match/view.ts';
import { clamp } from '../../../core/game/table/space.ts';
import { hidesTurn } from '../play/hud/prompts.ts';
import type { LivePlay, SoundSituation } from './situation.ts';

/** How loud the crowd's two loops are, from 0 to 1. */
export interface Mood {
  readonly murmur: number;
  readonly clamour: number;
  /** It gets about two thirds of the way there in this time. */
  readonly seconds: number;
}

const NOBODY: Mood = { murmur: 0, clamour: 0, seconds: 0.1 };
const CALM: Mood = { murmur: 0.5, clamour: 0, seconds: 0.8 };
const WATCHING_AGAIN: Mood = { murmur: 0.8, clamour: 0.25, seconds: 0.5 };
const BEFORE_A_PENALTY: Mood = { murmur: 0.2, clamour: 0, seconds: 0.5 };
const BREATH_HELD: Mood = { murmur: 0.2, clamour: 0, seconds: 0.1 };

/** The crowd feels the end coming for this share of the last period. */
const CLOSING_STAGE = 0.4;

/** From 0 to 1: the closer the score and the nearer the end, the more there is at stake. */
function suspenseOf({ score, period, clock, periodSeconds }: MatchView): number {
  if (period === 'shoot-out') return 1;
  const closeness = clamp((3 - Math.abs(score.home - score.away)) / 2, 0, 1);
  const closing = clamp(1 - (1 - clock / periodSeconds) / CLOSING_STAGE, 0, 1);
  const lateness = { 'first-half': 0, 'second-half': closing, 'extra-first': 0.5, 'extra-second': 0.5 + closing / 2 };
  return closeness * (0.15 + 0.85 * lateness[period]);
}

/** It never looks at an aim. Where a player has to read the turn from the ball, a chance to shoot would give that away. */
function moodInPlay({ view, people }: LivePlay, shotIsOn: boolean): Mood {
  if (view.turn?.restart === 'penalty' && view.phase === 'kick') return BEFORE_A_PENALTY;
  if (view.breakReason === 'interval') return { ...CALM, murmur: 1 };
  const isChance = shotIsOn && !people.some((side) => hidesTurn(view, side));
  return { murmur: 1, clamour: 0.6 * suspenseOf(view) + (isChance ? 0.4 : 0), seconds: 1.2 };
}

export function moodOf({ live, isReplay, isStill, shotIsOn }: SoundSituation, isShotFlying: boolean): Mood {
  if (live?.isPractice) return NOBODY;
  if (isStill) return CALM;
  if (isShotFlying) return BREATH_HELD;
  if (isReplay) return WATCHING_AGAIN;
  return live && live.view.phase !== 'full-time' ? moodInPlay(live, shotIsOn) : CALM;
}
