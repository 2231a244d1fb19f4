import { createContext, use } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Contestant } from '../../../../core/api/matches.ts';
import type { BySeat, SeatId } from '../../../../core/api/seats.ts';
import type { RefusalReason } from '../../../../core/game/match/input.ts';
import type { MatchSettings } from '../../../../core/game/rules/settings.ts';
import type { BySide } from '../../../../core/vocabulary.ts';
import type { SeatView } from '../../input/duty.ts';
import type { Gesture } from '../../input/gestures.ts';
import type { Hands } from '../../input/hands.ts';
import type { Press } from '../../input/holds.ts';
import type { Steered } from '../../input/movement.ts';
import type { CameraSubject } from '../../scene/camera/subject.ts';
import type { Interlude } from '../../show/director.ts';
import type { Announcement } from './announcements.ts';
import type { PauseReason, PauseState } from './pauses.ts';

/** With neither a device nor a computer, nobody plays that side. `phone` names a phone that is not the seat's own. */
export type Seats = BySide<Omit<Contestant, 'playerId'> & { readonly phone?: string }>;

/** Why something that a player tried did nothing. */
export type Advice = RefusalReason | 'hold-to-kick' | 'swing-missed';

export interface PlayerState {
  readonly steered: Steered | null;
  /** The place on the power gauge, from 0 to 1. */
  readonly share: number | null;
  readonly armed: boolean;
  /** Foot and loft are chosen for the player. */
  readonly isLoftChosen: boolean;
  readonly advice: Advice | null;
  /** False once the player has shown that they know the keys for this part of the game. */
  readonly needsHints: boolean;
}

/** What the HUD draws, renewed every frame. */
export interface HudState extends PauseState {
  readonly view: SeatView;
  readonly players: BySeat<PlayerState>;
  readonly announcement: Announcement | null;
  /** What is shown while the match stands still. */
  readonly interlude: Interlude | null;
  /** The camera is not the players'. */
  readonly isCinematic: boolean;
  readonly over: boolean;
  /** Which way the keeper dives on screen: up and down, or else left and right. */
  readonly divesUpright: boolean;
  readonly subject: CameraSubject | null;
}

/** The running match, as the HUD and the devices reach it. */
export interface LiveControls {
  readonly store: StoreApi<HudState>;
  readonly hands: BySeat<Hands>;
  readonly settings: MatchSettings;
  press(seat: SeatId, press: Press | Gesture): void;
  pause(reason: PauseReason): void;
  resume(): void;
  /** Answers whether a press at that time belongs to an interlude: it skips one, or comes just too late for that. */
  takesAsSkip(time: number): boolean;
  /** Ends the interlude. */
  skip(): void;
}

export const LiveContext = createContext<{ live: LiveControls; seats: Seats } | null>(null);

export function useLive(): { live: LiveControls; seats: Seats } {
  const value = use(LiveContext);
  if (!value) throw new Error('The HUD belongs inside a LiveTable.');
  return value;
}

/** Renders again only when the picked value, or one of its own fields, has changed. */
export function useHud<Picked>(pick: (state: HudState) => Picked): Picked {
  return useStore(useLive().live.store, useShallow(pick));
}
