import { z } from 'zod';
import { KIT_NAMES, type KitName } from '../club/kit.ts';
import { MAX_NAME_LENGTH, type Player } from '../club/player.ts';
import type { Translated } from '../language.ts';
import type { Replay } from '../match/replay.ts';
import { type Goal, type MatchReport, matchReportSchema } from '../match/report.ts';
import { type MatchSnapshot, matchSnapshotSchema } from '../match/snapshot.ts';
import { bySideSchema, type Period } from '../rules/terms.ts';
import { type Score, type StoredFoul, scoreSchema } from '../tournament/score.ts';
import { type BySide, LEVELS } from '../vocabulary.ts';
import { id, nothing, read, task, write } from './call.ts';
import { DEVICES } from './play-settings.ts';

/** Drawn at kick-off, it names one playing of a match, so that a report sent twice is known as the same. */
const key = z.string().regex(/^[\w-]{8,64}$/);

const kit = z.enum(KIT_NAMES);

const contestantSchema = z.object({
  /** Null for a guest. */
  playerId: id.nullable(),
  name: z.string().min(1).max(MAX_NAME_LENGTH),
  kit,
  computer: z.enum(LEVELS).nullable(),
  /** Null for a computer. */
  device: z.enum(DEVICES).nullable(),
});
export type Contestant = z.output<typeof contestantSchema>;

const lineUpSchema = z.object({ key, fixtureId: id.nullable(), sides: bySideSchema(contestantSchema) });
export type LineUp = z.output<typeof lineUpSchema>;

const sentReportSchema = z.object({
  key,
  /** Null for a friendly. */
  fixtureId: id.nullable(),
  players: bySideSchema(id),
  kits: bySideSchema(kit),
  // Any numbers pass here, so that the handler can say in plain words what is wrong with a score.
  report: matchReportSchema.extend({ score: scoreSchema.shape.goals }),
});
export type SentReport = z.output<typeof sentReportSchema>;

export const scoreOf = ({ score, decider, shootOut }: MatchReport): Score => ({ goals: score, decider, shootOut });

export const foulsOf = ({ fouls }: MatchReport): StoredFoul[] =>
  fouls.map(({ at, ...foul }) => ({ ...foul, place: at }));

export type Figures = Pick<MatchReport, 'shots' | 'saves' | 'corners' | 'placingKicks' | 'colourKept'>;
export type ListedGoal = Omit<Goal, 'replay'> & { readonly hasReplay: boolean };

/** What is known only of a match that was played on screen. */
export interface Coverage extends Figures {
  readonly kits: BySide<KitName>;
  readonly goals: readonly ListedGoal[];
}

export interface MatchRecord {
  readonly id: number;
  readonly players: BySide<Player>;
  readonly score: Score;
  readonly fouls: readonly StoredFoul[];
  readonly origin: 'screen' | 'typed' | 'imported';
  readonly playedAt: number;
  /** False once the result has been corrected or taken back. */
  readonly counts: boolean;
  /** Null for a friendly. `round` is null when a new draw has removed the fixture. */
  readonly competition: { readonly id: number; readonly name: string; readonly round: Translated | null } | null;
  readonly coverage: Coverage | null;
}

export interface UnfinishedMatch {
  readonly lineUp: LineUp;
  readonly score: BySide<number>;
  /** Null when it was played to its end, but its result is not stored yet. */
  readonly period: Period | null;
  readonly savedAt: number;
}

export interface SavedMatch {
  readonly lineUp: LineUp;
  readonly snapshot: MatchSnapshot;
}

export const matchCalls = {
  /** Stores a match that was played on screen, with its goals and fouls, and ends its saved stoppage. */
  'matches.report': write(sentReportSchema).returns<{ matchId: number }>(),
  'matches.get': read(z.object({ matchId: id })).returns<MatchRecord>(),
  /** `goal` counts from 0, in the order of the report. */
  'matches.replay': read(z.object({ matchId: id, goal: z.int().min(0) })).returns<Replay>(),
  /** Saves a match at a stoppage. That happens every few seconds and changes no table, so no change event follows. */
  'matches.save': task(z.object({ lineUp: lineUpSchema, snapshot: matchSnapshotSchema })).returns<void>(),
  /** Newest first. */
  'matches.unfinished': read(nothing).returns<UnfinishedMatch[]>(),
  'matches.saved': read(z.object({ key })).returns<SavedMatch | null>(),
  'matches.discard': write(z.object({ key })).returns<void>(),
};
