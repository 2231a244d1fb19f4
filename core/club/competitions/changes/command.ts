import { z } from 'zod';
import { ruleSetIdSchema } from '../../../game/rules/rule-sets.ts';
import { fixtureSettingsSchema } from '../../../game/rules/settings.ts';
import { type BySide, SIDES } from '../../../vocabulary.ts';
import { personSchema } from '../../people/person-schema.ts';
import type { Person, Player, PlayerId } from '../../people/player.ts';
import { ABSENCES, type Competition, type FixtureId, TIE_METHODS } from '../competition.ts';
import type { Entry } from '../entrant.ts';
import type { HistoryFact } from '../history.ts';
import { LIMITS } from '../limits.ts';
import { someRules } from '../rules.ts';
import { scheduleSchema } from '../schedule.ts';
import { enteredScoreSchema, foulSchema, type Score, type StoredFoul } from '../score.ts';
import {
  appointmentSchema,
  divisionSchema,
  entryTermsSchema,
  hallSchema,
  SEEDINGS,
  type Setup,
  stagesSchema,
} from '../setup.ts';
import { DRAW_METHODS } from '../stage.ts';

const id = z.int().positive();
const stage = z.int().min(0);
const round = z.int().min(1).max(LIMITS.entrants);
export const seedSchema = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

/** A player's id, or a name. A new name is added to the club only if the change is made. */
const player = z.union([id, z.string()]);
const lineUp = z.array(player.nullable()).min(1).max(LIMITS.entrants);
export type TypedLineUp = z.output<typeof lineUp>;

/** A player, a team, a pair, or a person with details such as their club. */
export const entrySchema = z.union([
  player,
  z.object({ name: z.string(), players: lineUp }),
  z.object({ pair: z.tuple([player, player]) }),
  personSchema.strict(),
]);
export type TypedEntry = z.output<typeof entrySchema>;

/** An entry that exists already, as a command names it. */
export function typedEntryOf(kind: Entry['kind'], name: string, players: Entry['players']): TypedEntry {
  const [first, second] = [players[0] ?? 0, players[1] ?? 0];
  return kind === 'team' ? { name, players: [...players] } : kind === 'pair' ? { pair: [first, second] } : first;
}

/** What can be chosen both in the settings and at the draw. */
const drawChoices = {
  stages: stagesSchema.optional(),
  rules: someRules.optional(),
  schedule: scheduleSchema.optional(),
  holdDraws: z.boolean().optional(),
  seeding: z.enum(SEEDINGS).optional(),
};

const adjustment = z.object({
  stage: stage.default(0),
  points: z.int().min(-LIMITS.adjustedPoints).max(LIMITS.adjustedPoints),
  reason: z.string().default(''),
});

const command = <Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Fields> => z.object({ kind: z.literal(kind), ...fields });

/** What a screen can ask of a competition. */
export const commandSchema = z.discriminatedUnion('kind', [
  /** A stage whose format changes is drawn again. The seeding can change only before the draw. */
  command('competitions.update', {
    ...drawChoices,
    name: z.string().optional(),
    date: z.iso.date().optional(),
    ruleSet: ruleSetIdSchema.unwrap().optional(),
    matchSettings: fixtureSettingsSchema.optional(),
    onePrizeEach: z.boolean().optional(),
    category: z.string().nullable().optional(),
    clubsApart: z.boolean().optional(),
    entryTerms: entryTermsSchema.optional(),
  }),
  /** Draws those on the entry list who are present. */
  command('competitions.draw', { ...drawChoices, hall: hallSchema.optional() }),
  /** Takes back the latest change, or the given one and all after it. */
  command('competitions.undo', { changeId: id.optional() }),

  /** Enters or corrects a result. A correction without `fouls` keeps those on record. */
  command('results.enter', {
    ...enteredScoreSchema.shape,
    fixtureId: id,
    fouls: z.array(foulSchema).max(LIMITS.fouls).optional(),
  }),
  command('results.walkover', { fixtureId: id, absent: z.enum(ABSENCES) }),
  command('results.clear', { fixtureId: id }),
  /** For an imported league only. */
  command('fixtures.delete', { fixtureId: id }),

  /** `present` also says that someone who did not come to a match is back. In an event it reaches his other entries. */
  command('entries.mark', {
    entrantIds: z.array(id).min(1).max(LIMITS.entrants),
    paid: z.boolean().optional(),
    present: z.boolean().optional(),
  }),
  /** To a position in the order of entry, from 1. */
  command('entries.move', { entrantId: id, position: id }),
  /**
   * Before the draw it adds to the entry list. After that it is a late entry, also for someone on that list.
   * With `redraw`, which is possible until play begins, the first stage is drawn afresh instead.
   */
  command('entrants.add', {
    entrants: z.array(entrySchema).min(1).max(LIMITS.entrants),
    group: stage.optional(),
    redraw: z.boolean().default(false),
  }),
  /** From the entry list at any time. From the draw only before play, and the draw is then made afresh. */
  command('entrants.remove', { entrantId: id }),
  /** `withdrawn: false` brings the entrant back. */
  command('entrants.withdraw', { entrantId: id, withdrawn: z.boolean().default(true) }),
  /** Changes a team, or one partner of a pair. Matches that are played keep their players. */
  command('entrants.changeTeam', { entrantId: id, name: z.string().optional(), players: lineUp.optional() }),
  /** Replaces all the points that one entrant has had added or deducted. */
  command('entrants.adjust', { entrantId: id, adjustments: z.array(adjustment).max(LIMITS.adjustments) }),
  /** A team's players for one meeting, in playing order. From a later game on, that is a substitution. */
  command('meetings.lineUp', {
    fixtureId: id,
    side: z.enum(SIDES),
    players: z.array(id.nullable()).max(LIMITS.squad),
    fromGame: id.default(1),
  }),

  /** Two entrants change places in an unplayed stage, or in an unstarted Swiss round. */
  command('draws.swap', { stage, entrantIds: z.tuple([id, id]) }),
  /** Draws an unplayed stage again, or an unstarted Swiss round from today's table. */
  command('draws.redraw', { stage, method: z.enum(DRAW_METHODS).optional(), seed: seedSchema.optional() }),
  /** Lets the matches of a held draw be called. */
  command('draws.release', { stage }),
  /** Takes up one of `StageView.replacements`. */
  command('draws.moveUp', { stage, leaverId: id, nextId: id }),
  /** Settles one of `CompetitionView.ties`. By hand, `entrantIds` is the order, best first. */
  command('ties.decide', { stage, entrantIds: z.array(id).min(2), method: z.enum(TIE_METHODS) }),

  /** In an open evening. Someone who is at a table plays that match out. */
  command('evening.sitOut', { entrantId: id, sitsOut: z.boolean() }),
  /** No further match is made, and those at the tables are the last. `closed: false` opens the evening again. */
  command('evening.close', { closed: z.boolean().default(true) }),

  command('matchDay.configure', { hall: hallSchema }),
  /** Calls or moves a match by hand. Without a fixture, it fills the free tables. */
  command('matchDay.call', { fixtureId: id.optional(), table: id.optional(), refereeId: id.nullable().optional() }),
  /** Takes a match off its table, and lets others go first. */
  command('matchDay.postpone', { fixtureId: id }),

  /** Dates the rounds from the first of `rounds` to the second. Without `first` they lose their dates. By default the rhythm is kept. */
  command('calendar.dateRounds', {
    stage: stage.default(0),
    rounds: z.tuple([round, round]),
    first: appointmentSchema.nullable(),
    everyWeeks: z.int().min(1).max(LIMITS.weeksApart).optional(),
    roundsADay: round.optional(),
  }),
  /**
   * Without an `appointment`, a postponed fixture waits for one, and any other takes the date of its round.
   * For a played fixture it corrects the day of play.
   */
  command('calendar.dateFixture', {
    fixtureId: id,
    appointment: appointmentSchema.nullable(),
    postponed: z.boolean().default(false),
  }),
  /** Puts a league under another, or with null takes it out. */
  command('divisions.place', { division: divisionSchema.nullable() }),

  /** Makes it a side competition in the event of that one, or with null takes it out. */
  command('events.join', { mainId: id.nullable() }),
  /** For an event's main competition. `order` lists the competitions as they get tables and players. */
  command('events.arrange', { name: z.string(), order: z.array(id).max(LIMITS.inEvent) }),
  /** An empty text takes the announcement down. */
  command('hall.announce', { text: z.string() }),
]);

export type SentCommand = z.input<typeof commandSchema>;
export type CommandKind = SentCommand['kind'];
export type FieldsOf<Kind extends CommandKind> = Omit<Extract<SentCommand, { kind: Kind }>, 'kind'>;

/** What only the main process can ask, since it rests on something that was checked there. */
type OwnCommand =
  /** Fills a competition that has just been created. */
  | { readonly kind: 'competitions.open'; readonly entrants: readonly TypedEntry[] }
  /** Puts those on the entry list who are not on it yet, and notes what each has paid: the fee, or at least this amount. */
  | {
      readonly kind: 'entries.take';
      readonly people: readonly (Pick<Person, 'name' | 'ranking'> & {
        readonly playerId: PlayerId;
        readonly paid: boolean | number;
      })[];
    }
  /** The result of a match that these players have played on screen. */
  | {
      readonly kind: 'results.report';
      readonly fixtureId: FixtureId;
      readonly players: BySide<readonly PlayerId[]>;
      readonly score: Score;
      readonly fouls: readonly StoredFoul[];
    }
  /** The only part of a career's set-up that its player may change. */
  | ({ readonly kind: 'careers.changeRules' } & Pick<Setup, 'ruleSet' | 'matchSettings'>)
  /** Calls the matches that another competition, or the time, has made possible. */
  | { readonly kind: 'matchDay.fill' }
  /** Takes back the calls of people and tables that another competition of the event has too. */
  | { readonly kind: 'matchDay.giveWay' }
  /** Takes over the tables and days of the main competition. `date` is its own, if it moves with them. */
  | { readonly kind: 'events.follow'; readonly date?: string }
  /** Leaves one entry to two players who have turned out to be one person. */
  | { readonly kind: 'entrants.merge'; readonly kept: Player; readonly merged: Player }
  /** Leaves one table to that person afterwards. */
  | { readonly kind: 'matchDay.merge'; readonly kept: Player; readonly merged: Player }
  /** What an import or a hand-over has made of the competition, with the fixtures that its preview showed as replaced. */
  | {
      readonly kind: 'competitions.takeIn';
      readonly competition: Competition;
      readonly fact: HistoryFact;
      /** A competition that is new to the club is stored just as it comes. */
      readonly isNew: boolean;
      readonly replaces?: readonly FixtureId[];
    };

export type Command = z.output<typeof commandSchema> | OwnCommand;
export type CommandOf<Kind extends Command['kind']> = Extract<Command, { kind: Kind }>;

/** What the sender of a command has seen, and has agreed to. */
export const senderSchema = z.object({
  /** The competition's `version` that was on screen. Null from a program that acts on whatever is stored. */
  saw: z.string().nullable(),
  /** The keys of the consequences that were shown and accepted. Any other one is asked about. */
  agreed: z.array(z.string()).or(z.literal('all')).default([]),
  /** Lets the later stages stand as they are drawn. */
  keepDraws: z.boolean().default(false),
});
export type Sender = Partial<z.output<typeof senderSchema>>;
