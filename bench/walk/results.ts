import type { Score, StoredFoul } from '../../core/club/competitions/score.ts';
import type { Attending, FixtureView } from '../../core/club/competitions/views/types.ts';
import type { Random } from '../../core/random.ts';
import { type BySide, bySide, FOUL_KINDS, SIDES } from '../../core/vocabulary.ts';
import { happens, oneOf } from './chance.ts';
import type { Life } from './life.ts';
import { daysOfPlay, type Facts, type KnownResult, withResult } from './model/events.ts';
import { nameOf, personWithId } from './model/people.ts';
import { isLeague, numberOf, type Snapshot } from './snapshot.ts';

/** A score with its fouls. Without fouls, a correction keeps those on record. */
export type TypedScore = Score & { readonly fouls?: StoredFoul[] };

export const someFoul = (random: Random): StoredFoul => ({
  side: oneOf(random, SIDES),
  kind: oneOf(random, FOUL_KINDS),
});

/** Low scores, so that tables have ties. */
export function someScore(random: Random, needsWinner: boolean, start?: FixtureView['start']): TypedScore {
  const goals = bySide((side) => (start?.[side] ?? 0) + random.integer(0, 2));
  const isShootOut = needsWinner && goals.home === goals.away;
  return {
    goals,
    decider: isShootOut ? 'shoot-out' : 'regular-time',
    shootOut: isShootOut ? { home: 4, away: oneOf(random, [3, 5]) } : null,
    ...(happens(random, 0.15) && { fouls: [someFoul(random)] }),
  };
}

/** The model knows even an erased person by name. A deputy has no model of people, and takes the names without a namesake's number. */
export function namesOf({ office }: Life, sides: BySide<readonly Attending[]>): BySide<string[]> {
  const modelName = ({ id, name }: Attending): string => {
    const person = personWithId(office.model.people, id);
    return person ? nameOf(person) : name.replace(/( \d+)?( \(.*\))?$/, '');
  };
  return bySide((side) => sides[side].map(modelName));
}

/** A result for the match that its typist saw, typed now. */
export function resultFor(life: Life, seen: Snapshot, match: FixtureView, score: TypedScore): KnownResult {
  const { today, evening } = life.clock;
  const { id, date: eventDate } = seen.view;
  const otherDays = seen.view.setup.schedule.otherDays?.map(({ date }) => date) ?? [];
  const occasion = { today, evening, eventDate, otherDays, fixtureDate: match.date, isLeague: isLeague(seen) };
  const { start } = seen.matches.find((one) => one.id === match.id) ?? match;
  const { stage, round, number } = match;
  const position = seen.matches
    .filter((one) => one.series && one.stage === stage && one.number === number)
    .findIndex((one) => one.id === match.id);
  return {
    ...(position > 0 && { sequel: `${stage} ${round} ${position}` }),
    given: start ? start.home + start.away : 0,
    players: namesOf(
      life,
      bySide((side) => match[side].players),
    ),
    goals: score.goals,
    shootOut: score.shootOut,
    fouls: score.fouls?.length ?? 0,
    days: daysOfPlay(life.office.event(id), occasion),
  };
}

/** A correction keeps the players, the day and the goals of start, and the fouls unless it has some. */
export function withTyped(facts: Facts, fixtureId: number, result: KnownResult): Facts {
  const old = facts.results.get(numberOf(fixtureId));
  const kept = old && { players: old.players, days: old.days, given: old.given, fouls: result.fouls || old.fouls };
  return withResult(facts, numberOf(fixtureId), { ...result, ...kept });
}
