import { z } from 'zod';
import type { FixtureMatch } from '../club/competitions/changes/records.ts';
import { type Score, type StoredFoul, scoreSchema, withHandicaps } from '../club/competitions/score.ts';
import { MAX_NAME_LENGTH, type Player } from '../club/people/player.ts';
import type { KickLog } from '../game/match/kick-log.ts';
import { type Goal, type MatchReport, matchReportSchema } from '../game/match/report.ts';
import { matchSnapshotSchema } from '../game/match/snapshot.ts';
import { matchRulesSchema } from '../game/rules/settings.ts';
import { bySideSchema, type Period } from '../game/rules/terms.ts';
import type { Moment } from '../game/show/moment.ts';
import { KIT_NAMES, type KitName } from '../kit.ts';
import type { Phrase } from '../text/phrase.ts';
import { type BySide, LEVELS } from '../vocabulary.ts';
import { id, nothing, read, task, write } from './call.ts';
import { DEVICES } from './play-settings.ts';

/** A random id that a match gets at kick-off, so that a report sent twice is stored only once. */
export const matchKey = z.string().regex(/^[\w-]{8,64}$/);
const key = matchKey;

const kit = z.enum(KIT_NAMES);

const personSchema = z.object({
  /** Null for a guest. */
  playerId: id.nullable(),
  name: z.string().min(1).max(MAX_NAME_LENGTH),
  /** Null for a computer. */
  device: z.enum(DEVICES).nullable(),
});

export const contestantSchema = personSchema.extend({
  kit,
  computer: z.enum(LEVELS).nullable(),
  /** In doubles. */
  partner: personSchema.optional(),
});
export type Contestant = z.output<typeof contestantSchema>;

export const membersOf = (side: Contestant): z.output<typeof personSchema>[] =>
  side.partner ? [side, side.partner] : [side];

export const sideName = ({ name, partner }: Pick<Contestant, 'name' | 'partner'>): string =>
  partner ? `${name} / ${partner.name}` : name;

/** A match is stored only if no guest plays and both sides have the same number of players. */
export const isStorable = ({ home, away }: BySide<Contestant>): boolean =>
  !home.partner === !away.partner && [home, away].flatMap(membersOf).every(({ playerId }) => playerId !== null);

const lineUpSchema = z.object({ key, fixtureId: id.nullable(), sides: bySideSchema(contestantSchema) });
export type LineUp = z.output<typeof lineUpSchema>;

const sentReportSchema = z.object({
  key,
  /** Null for a friendly. */
  fixtureId: id.nullable(),
  players: bySideSchema(z.array(id).min(1).max(2)).refine(({ home, away }) => home.length === away.length),
  kits: bySideSchema(kit),
  /** What it was played by. For a fixture the host compares them with the competition's, and with the report (H18). */
  rules: matchRulesSchema.prefault({}),
  // Any numbers pass here, so that the handler can say in plain words what is wrong with a score.
  report: matchReportSchema.extend({ score: scoreSchema.shape.goals }),
});
export type SentReport = z.output<typeof sentReportSchema>;

export const scoreOf = ({ score, decider, shootOut, handicaps }: MatchReport): Score =>
  withHandicaps({ goals: score, decider, shootOut }, handicaps);

export const foulsOf = ({ fouls }: MatchReport): StoredFoul[] =>
  fouls.map(({ at, ...foul }) => ({ ...foul, place: at }));

export type Figures = Pick<MatchReport, 'shots' | 'saves' | 'corners' | 'placingKicks' | 'colourKept'>;
export type ListedGoal = Omit<Goal, 'replay'>;

/** What is known only of a match that was played on screen. */
export interface MatchDetails extends Figures, Pick<MatchReport, 'ruleSet'> {
  readonly kits: BySide<KitName>;
  readonly goals: readonly ListedGoal[];
}

export interface MatchRecord extends Pick<FixtureMatch, 'score' | 'fouls' | 'origin' | 'playedAt'> {
  readonly id: number;
  readonly players: BySide<readonly [Player, ...Player[]]>;
  /** False once the result has been corrected or taken back. */
  readonly counts: boolean;
  /** Null for a friendly. `round` is null when a new draw has removed the fixture. */
  readonly competition: {
    readonly id: number;
    readonly name: string;
    readonly round: Phrase | null;
    readonly careerId: number | null;
    readonly fixtureId: number | null;
  } | null;
  readonly details: MatchDetails | null;
}

export interface UnfinishedMatch {
  readonly lineUp: LineUp;
  readonly score: BySide<number>;
  /** Null when it was played to its end, but its result is not stored yet. */
  readonly period: Period | null;
  readonly savedAt: number;
}

export const savedMatchSchema = z.object({
  lineUp: lineUpSchema,
  snapshot: matchSnapshotSchema,
  /** A random id for each time that the match is opened in a window. Only the latest opening may save. */
  opening: key.optional(),
});
export type SavedMatch = z.output<typeof savedMatchSchema>;

export const matchCalls = {
  /** Stores a match that was played on screen, with its goals and fouls, and deletes its saved stoppage. */
  'matches.report': write(sentReportSchema).returns<{ matchId: number }>(),
  'matches.get': read(z.object({ matchId: id })).returns<MatchRecord>(),
  /** Empty for a match that was not played on screen, or before kicks were logged. `readKicks` opens it. */
  'matches.kicks': read(z.object({ matchId: id })).returns<KickLog>(),
  /** With their replays. Empty for a match that was not played on screen. */
  'matches.moments': read(z.object({ matchId: id })).returns<Moment[]>(),
  /**
   * Saves a match as it stands. That happens every few seconds and changes no table, so no change event follows,
   * unless it begins a fixture again.
   * `takesOver` is the opening that a resumed match was read from.
   */
  'matches.save': task(savedMatchSchema.extend({ opening: key, takesOver: key.optional() })).returns<void>(),
  /** Newest first. A match that was cut off is left out once its fixture is settled or gone. */
  'matches.unfinished': read(nothing).returns<UnfinishedMatch[]>(),
  'matches.saved': read(z.object({ key })).returns<SavedMatch | null>(),
  'matches.discard': write(z.object({ key })).returns<void>(),
};
