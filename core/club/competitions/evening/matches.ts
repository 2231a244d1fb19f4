import { createRandom } from '../../../random.ts';
import { refusal } from '../../../refusal.ts';
import { SIDES } from '../../../vocabulary.ts';
import { type Competition, type Draw, withDraw } from '../competition.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import { inListedOrder } from '../draw/groups.ts';
import type { EntrantId } from '../entrant.ts';
import { usableTables } from '../event/elsewhere.ts';
import type { FreeTables, StageProgress } from '../formats/stage-format.ts';
import { chooseReferee, needsReferee } from '../match-day/referees.ts';
import { entrantsIn, entrantsOn, type FixtureState, isOpen } from '../state/fixture-state.ts';
import { eveningOf, withEvening } from './evening.ts';
import { type EveningMatch, type Met, pairEvening } from './pairing.ts';

/** Adds to the evening's table anyone who is about to play and is not in it, having been away when it was drawn again. */
function withMembers(draw: Draw, playing: readonly EntrantId[]): Draw {
  const members = draw.groups.flat();
  const added = playing.filter((id) => !members.includes(id));
  if (added.length === 0) return draw;
  const qualifiers = inListedOrder([...draw.qualifiers.map(({ entrant }) => entrant), ...added]);
  return { ...draw, qualifiers, groups: [[...members, ...added]] };
}

function metIn(fixtures: readonly FixtureState[]): Met {
  const counts = new Map<string, number>();
  const keyOf = (kind: keyof Met, one: EntrantId, other: EntrantId): string =>
    `${kind} ${Math.min(one, other)} ${Math.max(one, other)}`;
  const note = (key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const match of fixtures) {
    const [home = [], away = []] = SIDES.map((side) => entrantsOn(match, side));
    for (const [one, other] of [home, away]) if (one && other) note(keyOf('partners', one, other));
    for (const one of home) for (const other of away) note(keyOf('opponents', one, other));
  }
  const counter = (kind: keyof Met) => (one: EntrantId, other: EntrantId) => counts.get(keyOf(kind, one, other)) ?? 0;
  return { partners: counter('partners'), opponents: counter('opponents') };
}

/** Whether a match repeats a pairing, while one of the two has met someone who is still at a table less often. */
function isBetterLater([home, away]: EveningMatch, playing: readonly EntrantId[], met: Met): boolean {
  const [pairs, times] = home.length > 1 ? [[home, away], met.partners] : [[[...home, ...away]], met.opponents];
  return pairs.some(([one = 0, other = 0]) =>
    playing.some((busy) => Math.min(times(one, busy), times(other, busy)) < times(one, other)),
  );
}

/** Makes a match for every free table. Unless `byHand`, a table may wait for players who have not met yet. */
export function makeMatches(
  { competition, stage, occupancy, playersById, elsewhere, now, byHand }: FreeTables,
  partners: boolean,
): Competition {
  const evening = eveningOf(stage.draw);
  if (!stage.draw || evening.closed) return competition;
  const { hall, seed } = competition.setup;
  const computer = [...occupancy.people.values()].find(({ isComputer }) => isComputer);
  if (computer) throw refusal('invalid-format/evening-computer', { name: playersById.get(computer.id)?.name ?? '' });

  const takingPart = occupancy.humans.filter(({ member }) => !evening.sittingOut.includes(member.entrant));
  const engaged = stage.fixtures.filter(isOpen).flatMap(entrantsIn);
  const free = takingPart.filter(({ busy, member }) => !busy && !engaged.includes(member.entrant));
  const hasReferee = (table: number): boolean =>
    needsReferee(hall, table, occupancy) && takingPart.length > (partners ? 4 : 2);
  let left = free.length;
  const tables = usableTables(hall, elsewhere, now).filter((table) => {
    if (occupancy.taken.has(table)) return false;
    left -= (partners ? 4 : 2) + Number(hasReferee(table));
    return left >= 0;
  });

  // Whoever comes, or comes back, counts as having waited as much as anyone, and so plays soon.
  const most = Math.max(0, ...takingPart.map(({ member }) => evening.waits[member.entrant] ?? 0));
  const waitsOf = (id: EntrantId): number => evening.waits[id] ?? most;
  const met = metIn(stage.fixtures);
  const queue = free.map(({ member: { entrant: id } }) => ({ id, waits: waitsOf(id) }));
  const matches = pairEvening(queue, tables.length, partners, met, createRandom(seed, stage.fixtures.length));
  const chosen = matches.flat(2);
  const [only] = matches;
  const playing = [...occupancy.called.values()]
    .flatMap(entrantsIn)
    .filter((id) => takingPart.some(({ member }) => member.entrant === id));
  if (!only || (!byHand && matches.length === 1 && isBetterLater(only, playing, met))) return competition;

  const waiting = free.filter(({ member }) => !chosen.includes(member.entrant));
  const list = FixtureList.after(competition);
  for (const [at, [[home = null, homePartner], [away = null, awayPartner]]] of matches.entries()) {
    const table = tables[at] ?? 0;
    const referee = hasReferee(table) ? chooseReferee({ ...occupancy, humans: waiting }) : undefined;
    if (referee) referee.busy = true;
    list.add({
      ...{ stage: 0, group: 0, section: 'main', round: 1, home, away },
      ...(homePartner && awayPartner && { partners: { home: homePartner, away: awayPartner } }),
      call: { table, referee: referee?.member ?? null, at: now },
    });
  }
  const waits = takingPart.map((one) => [
    one.member.entrant,
    waitsOf(one.member.entrant) + Number(waiting.includes(one)),
  ]);
  const joined = withDraw(list.addTo(competition), 0, withMembers(stage.draw, chosen));
  return withEvening(joined, { waits: Object.fromEntries(waits) });
}

/** A match that is not at a table is dropped once the evening is closed, or one of its players is away. */
export function unplayable({ draw, present, fixtures }: StageProgress): FixtureState[] {
  const { closed, sittingOut } = eveningOf(draw);
  const isAway = (id: EntrantId): boolean => !present.has(id) || sittingOut.includes(id);
  return fixtures.filter((match) => isOpen(match) && !match.fixture.call && (closed || entrantsIn(match).some(isAway)));
}
