import type { Translated } from '../../language.ts';
import { Refusal } from '../../refusal.ts';
import { SIDES } from '../../vocabulary.ts';
import type { Competition, Entrant, EntrantId, FixtureId } from '../competition.ts';
import type { FixtureState } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';
import { findFixture, hasEnteredResult, type State, stateOf } from '../state/state.ts';
import { holderOf, viewFixture } from '../views/fixture-view.ts';
import type { Sheet } from '../views/sheet.ts';
import type { ChangeOutcome } from '../views/types.ts';
import { joined, say } from '../wording.ts';
import { patchBetween } from './patch.ts';
import { settle } from './settle.ts';

/** What the organiser asked for, before its consequences are drawn. */
export interface Change {
  readonly competition: Competition;
  /** For the history. */
  readonly text: Translated;
  /** The fixtures whose results it is meant to replace. */
  readonly replaces?: readonly FixtureId[];
}

export interface Consent {
  readonly confirm?: boolean;
  readonly keepDraws?: boolean;
}

export const refusal = (code: string, en: string, de: string): Refusal => new Refusal(code, say(en, de));

export const unknownFixture = (id: FixtureId): Refusal =>
  refusal(
    'unknown-fixture',
    `There is no fixture with the number ${id}.`,
    `Es gibt keine Begegnung mit der Nummer ${id}.`,
  );

export function fixtureIn(state: State, id: FixtureId): FixtureState {
  const found = findFixture(state, id);
  if (!found) throw unknownFixture(id);
  return found;
}

export function entrantIn({ entrants }: State, id: EntrantId): Entrant {
  const found = entrants.get(id);
  if (found) return found;
  throw refusal(
    'unknown-entrant',
    `The competition has no entrant with the number ${id}.`,
    `Der Wettbewerb hat keinen Teilnehmer mit der Nummer ${id}.`,
  );
}

export function stageIn({ stages }: State, index: number): StageState {
  const found = stages[index];
  if (found) return found;
  throw refusal(
    'unknown-stage',
    `The competition has no stage ${index + 1}.`,
    `Der Wettbewerb hat keine Phase ${index + 1}.`,
  );
}

/** The entered results that a change would take back without having been asked to. */
export function lostResults(before: State, after: Competition, replaces: readonly FixtureId[] = []): FixtureState[] {
  const kept = new Set(patchBetween(before.competition, after).fixtures.map(({ result }) => result));
  const aside = new Set(replaces);
  const { fixtures: changed } = patchBetween(after, before.competition);
  const lost = new Set(changed.filter(({ id, result }) => result && !kept.has(result) && !aside.has(id)));
  return lost.size === 0 ? [] : before.matches.filter((match) => lost.has(match.fixture) && hasEnteredResult(match));
}

/** Pins every later stage that shares its feeder with one that the change would draw again. */
function keepingDraws(changed: Competition, settled: Competition): Competition {
  const { stages } = changed.setup;
  const shaken = stages
    .filter((_, at) => changed.draws[at] && changed.draws[at] !== settled.draws[at])
    .map(({ feed }) => feed?.from);
  const draws = changed.draws.map((draw, at) =>
    draw && at > 0 && shaken.includes(stages[at]?.feed?.from) ? { ...draw, kept: true } : draw,
  );
  return { ...changed, draws };
}

/** The competition after the change and all that follows from it, or the question that must be answered first. */
export function carryOut(
  sheet: Sheet,
  change: Change,
  now: number,
  consent: Consent,
): Competition | (ChangeOutcome & { applied: false }) {
  const settled = settle(change.competition, now);
  const lost = lostResults(sheet.state, settled, change.replaces);
  if (lost.length === 0 || (consent.confirm && !consent.keepDraws)) return settled;
  const kept = settle(keepingDraws(change.competition, settled), now);
  const canKeepDraws = lostResults(sheet.state, kept, change.replaces).length === 0;
  if (consent.keepDraws && (canKeepDraws || consent.confirm)) return kept;
  return { applied: false, wouldUndo: lost.map((match) => viewFixture(sheet, match)), canKeepDraws };
}

export function refuseAfterPlay(competition: Competition): void {
  if (!competition.setup.imported && !stateOf(competition).matches.some(hasEnteredResult)) return;
  throw refusal(
    'play-begun',
    'Play has begun, so the draw stands.',
    'Es wurde schon gespielt, daher bleibt die Auslosung bestehen.',
  );
}

/** "Anna – Ben". */
export function pairing(sheet: Sheet, match: FixtureState): Translated {
  return joined(
    SIDES.map((side) => holderOf(sheet, match, side).label),
    ' – ',
  );
}
