import { z } from 'zod';
import type { Prize } from '../club/competitions/prizes.ts';
import type { TimetableView } from '../club/competitions/views/timetable.ts';
import type { BracketView, MatchDayView, PlaceView, StandingsView } from '../club/competitions/views/types.ts';
import type { ReplayedMoment } from '../game/show/moment.ts';
import type { KitName } from '../kit.ts';
import type { Phrase } from '../text/phrase.ts';
import type { BySide } from '../vocabulary.ts';
import { id, nothing, read, task } from './call.ts';
import type { HallHead } from './hall-head.ts';
import type { LiveView } from './live-page.ts';

export interface BoardCompetition {
  readonly id: number;
  readonly name: string;
  /** The stages being played, or else the latest that was. */
  readonly currentStages: readonly number[];
  readonly tables: readonly StandingsView[];
  readonly brackets: readonly BracketView[];
  /** Empty until it is finished. */
  readonly places: readonly PlaceView[];
  readonly prizes: readonly Prize[];
}

/** It holds no draw that waits for the organiser, and no entry list. */
export interface BoardData extends HallHead {
  /** In an event, the main competition's. */
  readonly id: number;
  readonly matchDay: MatchDayView;
  /** Only for a day with a start time. */
  readonly timetable?: TimetableView;
  /** In their order of priority. */
  readonly competitions: readonly BoardCompetition[];
}

export interface BoardGoal extends ReplayedMoment {
  readonly matchId: number;
  /** Its fixture's, such as "Semi-final". */
  readonly title: Phrase;
  readonly teams: BySide<{ readonly name: string; readonly kit: KitName }>;
}

/** A network on which this computer can be reached. */
export interface Network {
  /** The system's name for it, such as "Wi-Fi". */
  readonly name: string;
  readonly address: string;
  /** Nothing but this computer can reach it. */
  readonly loopback: boolean;
}

export interface PhonesStatus {
  /** The likeliest for a hall comes first. */
  readonly networks: readonly Network[];
  /** Null while the page is off. */
  readonly serving: {
    /** In an event, the main competition. */
    readonly competitionId: number;
    readonly address: string;
    readonly url: string;
    /** `moved` once the listener has followed the laptop to a new address, and `gone` while its network is. */
    readonly reach: 'as-chosen' | 'moved' | 'gone';
  } | null;
  /** What was being served when the app stopped or the laptop slept, and can be served again at the same address. */
  readonly interrupted: { readonly competitionId: number; readonly url: string } | null;
}

/** Any competition of an event stands for all of it. */
export const hallCalls = {
  'hall.board': read(z.object({ id })).returns<BoardData>(),
  /** The day's best few goals on screen, the best first. There are none while a match is under way. */
  'hall.bestGoals': task(z.object({ id })).returns<BoardGoal[]>(),
  'hall.live': task(z.object({ id })).returns<LiveView>(),
  /** True while a hall clock runs or the phones are served, when the computer must not fall asleep. */
  'hall.isBusy': task(nothing).returns<boolean>(),
  'hall.phones': task(nothing).returns<PhonesStatus>(),
  /** Serves one competition's live page on one of the networks, in place of any other. */
  'hall.startPhones': task(z.object({ competitionId: id, address: z.ipv4() })).returns<void>(),
  /** Serves again what was interrupted, on the same port, so that printed codes still work. */
  'hall.resumePhones': task(nothing).returns<void>(),
  /** Also declines to serve again what was interrupted. */
  'hall.stopPhones': task(nothing).returns<void>(),
};
