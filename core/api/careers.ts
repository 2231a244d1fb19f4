import { z } from 'zod';
import type { Room } from '../club/careers/rooms.ts';
import type { SeasonOrder } from '../club/careers/season.ts';
import type { StandingsView } from '../club/competitions/views/types.ts';
import type { Player, PlayerId } from '../club/people/player.ts';
import { type MatchRules, matchRulesSchema } from '../game/rules/settings.ts';
import { KIT_NAMES } from '../kit.ts';
import { LANGUAGES } from '../language.ts';
import type { EarnedMedal } from '../medals.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Level } from '../vocabulary.ts';
import { id, nothing, read, task, write } from './call.ts';

export interface CareerSummary {
  readonly id: number;
  readonly player: Player;
  /** From 1. */
  readonly season: number;
}

export interface CareerSeason {
  readonly number: number;
  /** 1 is the highest. */
  readonly division: number;
  readonly place: number;
  readonly moves: 'up' | 'down' | null;
  /** The last round of the cup that the player reached. */
  readonly cupRound: Phrase | null;
  readonly wonCup: boolean;
}

export interface CareerOpponent {
  readonly level: Level;
  readonly playerId: PlayerId;
  readonly division: number;
  /** The first match against it, from which on it is scouted. Null until then. */
  readonly metIn: number | null;
}

export interface CareerView extends CareerSummary, SeasonOrder {
  /** This season's, the highest first. */
  readonly tables: readonly StandingsView[];
  readonly cupId: number;
  /** What all its matches are played by. */
  readonly rules: MatchRules;
  /** Every season, this one as it stands, the latest first. */
  readonly seasons: readonly CareerSeason[];
  readonly isSeasonOver: boolean;
  /** All twelve, the weakest first. */
  readonly opponents: readonly CareerOpponent[];
  readonly medals: readonly EarnedMedal[];
}

/** The language in which the competitions are named. */
const language = z.enum(LANGUAGES).default('en');

export const careerCalls = {
  /** The one last played in comes first. */
  'careers.list': read(nothing).returns<CareerSummary[]>(),
  'careers.get': read(z.object({ id })).returns<CareerView>(),
  /** An unknown name becomes a player who is only in that career. For a player who has a career already, it returns that career. */
  'careers.start': write(z.object({ name: z.string(), language })).returns<{ id: number }>(),
  /** For the matches that have not begun, and for later seasons. */
  'careers.changeRules': write(z.object({ id, rules: matchRulesSchema })).returns<void>(),
  /** A kit that anyone can wear, or one that the career has unlocked. It is the player's outside the career too. */
  'careers.chooseKit': write(z.object({ id, kit: z.enum(KIT_NAMES) })).returns<void>(),
  /** Null for a fixture outside the careers. */
  'careers.room': read(z.object({ fixtureId: id })).returns<Room | null>(),
  'careers.nextSeason': write(z.object({ id, language })).returns<void>(),
  /** Takes a backup, and then deletes the career with all its seasons and matches. */
  'careers.delete': task(z.object({ id })).returns<void>(),
};
