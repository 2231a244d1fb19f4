import { dequal } from 'dequal';
import type { Competition, Fixture, Slot } from '../competition.ts';
import { layOut } from '../draw/draw-stage.ts';
import { FixtureList, gamesOf } from '../draw/fixture-list.ts';
import { inListedOrder } from '../draw/groups.ts';
import type { EntrantId } from '../entrant.ts';
import { formatOf } from '../formats/registry.ts';
import { isImported } from '../setup.ts';
import type { Stage } from '../stage.ts';
import { isEntrant } from '../state/fixture-state.ts';
import { sameEntrants, tieKey } from '../state/tie-settler.ts';
import { areDistinct, demand, demandOf } from './values.ts';

/** A drawn stage, without its play-offs, the games of teams and the later matches of series. */
interface Layout {
  readonly groups: readonly (readonly EntrantId[])[];
  readonly fixtures: readonly Fixture[];
  /** With latecomers a stage may have fewer fixtures than its format would give. */
  readonly hasLatecomers: boolean;
}

const drawnInto = (fixtures: readonly Fixture[]): EntrantId[] =>
  fixtures.flatMap(({ home, away }) => [home, away].filter(isEntrant));

const pairsAmong = (entrants: number): number => (entrants * (entrants - 1)) / 2;

const byPairing = (fixtures: readonly Fixture[]): Fixture[][] => [
  ...Map.groupBy(fixtures, ({ home, away }) => [home, away].sort().join()).values(),
];

const playOnceARound = (fixtures: readonly Fixture[]): boolean =>
  [...Map.groupBy(fixtures, ({ round }) => round).values()].every((round) => areDistinct(drawnInto(round)));

function isRoundRobin({ groups, fixtures, hasLatecomers }: Layout, legs: number): boolean {
  const pairings = byPairing(fixtures);
  const all = groups.reduce((sum, { length }) => sum + pairsAmong(length), 0);
  const isComplete = hasLatecomers || pairings.length === all;
  // In a dated league a latecomer's fixtures join rounds that are full.
  return isComplete && pairings.every(({ length }) => length === legs) && (hasLatecomers || playOnceARound(fixtures));
}

/** Only the first round must have everyone, since people leave and come back. */
function isRoundByRound({ groups, fixtures, hasLatecomers }: Layout, rounds: number): boolean {
  const members = groups.flat();
  const opening = drawnInto(fixtures.filter(({ round }) => round === 1));
  const isComplete = hasLatecomers || members.length < 2 || opening.length === members.length;
  const used = new Set(fixtures.map(({ round }) => round));
  return isComplete && [...used].every((round) => round <= Math.min(rounds, used.size)) && playOnceARound(fixtures);
}

/** The structure of a bracket, without the entrants who are drawn into it. */
function shapeOf(fixtures: readonly Fixture[]): unknown[] {
  const positions = new Map(fixtures.map(({ id }, at) => [id, at]));
  const sourceOf = (slot: Slot): unknown =>
    slot === null || isEntrant(slot) ? null : Object.entries(slot).map(([takes, id]) => [takes, positions.get(id)]);
  return fixtures.map(({ section, round, stakes, home, away }) => [section, round, stakes, [home, away].map(sourceOf)]);
}

/** Latecomers fill byes and get no placement matches of their own, so with them only the rest is compared. */
function isBracket({ groups, fixtures, hasLatecomers }: Layout, stage: Stage): boolean {
  const [members, planned] = [groups.flat(), new FixtureList(1, null)];
  layOut(planned, stage, 0, inListedOrder(members));
  const counts = ({ section }: Fixture): boolean => !hasLatecomers || section !== 'placement';
  return (
    (members.length < 2 || sameEntrants(drawnInto(fixtures), members)) &&
    dequal(shapeOf(fixtures.filter(counts)), shapeOf(planned.fixtures.filter(counts)))
  );
}

function fitsFormat(layout: Layout, stage: Stage): boolean {
  const { hasTable, roundByRound } = formatOf(stage);
  if (!hasTable) return isBracket(layout, stage);
  if (roundByRound) return isRoundByRound(layout, roundByRound.rounds);
  return stage.kind !== 'round-robin' || isRoundRobin(layout, stage.legs);
}

/** A play-off is everyone against everyone among those whom a decision names. */
function checkPlayOffs({ decisions, fixtures }: Competition): void {
  const playOffs = Map.groupBy(
    fixtures.filter(({ tie }) => tie !== undefined),
    ({ stage, tie }) => `${stage} ${tie}`,
  );
  const ties = Map.groupBy(decisions, ({ stage, entrants }) => `${stage} ${tieKey(entrants, 0)}`);
  for (const [attempt, { stage, method, entrants }] of [...ties.values()].flatMap((own) => [...own.entries()])) {
    if (method !== 'play-off') continue;
    const key = `${stage} ${tieKey(entrants, attempt)}`;
    const own = playOffs.get(key) ?? [];
    const isComplete = own.length === pairsAmong(entrants.length) && byPairing(own).length === own.length;
    demand(isComplete && sameEntrants([...new Set(drawnInto(own))], entrants), 'decision');
    playOffs.delete(key);
  }
  demand(playOffs.size === 0, 'decision');
}

/** A meeting of teams has all its games, and nothing else has any. */
function checkGames({ setup: { playedBy }, fixtures }: Competition): void {
  if (playedBy.kind !== 'team') return;
  const games = Map.groupBy(
    fixtures.filter(({ game }) => game),
    ({ game }) => game?.of,
  );
  const planned = gamesOf(playedBy.size).length;
  for (const fixture of fixtures) {
    const { id, game, section, home, away, stakes } = fixture;
    if (game) continue;
    const isMeeting = section !== 'play-off' && home !== null && away !== null;
    const pairings = (games.get(id) ?? []).map((one) => JSON.stringify(one.game?.positions));
    const hasDecider = pairings.includes('"decider"');
    const isComplete = pairings.length === planned + Number(hasDecider) && hasDecider === (stakes !== undefined);
    demandOf(fixture, isMeeting ? isComplete && areDistinct(pairings) : pairings.length === 0, 'games');
  }
}

/** The fixtures of each stage together: whether they are those that its format gives its draw. */
export function checkLayouts(competition: Competition): void {
  const { setup, entrants, draws, fixtures } = competition;
  for (const [index, stage] of setup.stages.entries()) {
    const draw = draws[index];
    // An imported league has whatever fixtures its files gave it.
    if (!draw || (isImported(setup) && index === 0)) continue;
    const own = fixtures.filter((one) => one.stage === index && !one.game && !one.sequel && one.tie === undefined);
    const hasLatecomers = index === 0 && entrants.some(({ late }) => late);
    demand(fitsFormat({ groups: draw.groups, fixtures: own, hasLatecomers }, stage), 'layout', { number: index + 1 });
  }
  if (!isImported(setup)) checkPlayOffs(competition);
  checkGames(competition);
}
