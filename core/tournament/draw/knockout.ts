import type { FixtureId, Section, Slot } from '../competition.ts';
import type { PlayedPlaces } from '../format.ts';
import type { FixtureList } from './fixture-list.ts';

interface Round {
  readonly stage: number;
  readonly section: Section;
  readonly round: number;
  readonly stakes: { readonly winner: number; readonly loser: number };
}

const winners = (ids: readonly FixtureId[]): Slot[] => ids.map((winnerOf) => ({ winnerOf }));
const losers = (ids: readonly FixtureId[]): Slot[] => ids.map((loserOf) => ({ loserOf }));

/** Neighbouring lines meet. */
function addRound(list: FixtureList, round: Round, lines: readonly Slot[]): FixtureId[] {
  return Array.from({ length: lines.length / 2 }, (_, pair) =>
    list.add({ ...round, group: 0, home: lines[2 * pair] ?? null, away: lines[2 * pair + 1] ?? null }),
  );
}

export function addKnockout(list: FixtureList, stage: number, firstLines: readonly Slot[], places: PlayedPlaces): void {
  const entrants = firstLines.filter((line) => line !== null).length;
  const playFor = (place: number, lines: readonly Slot[], round: number): void => {
    if (lines.length < 2 || place >= entrants) return;
    const stakes = { winner: place, loser: place + lines.length / 2 };
    const ids = addRound(list, { stage, section: place === 1 ? 'main' : 'placement', round, stakes }, lines);
    // Added first, so that the final is the last match.
    if (places === 'all' || (places === 'third' && stakes.loser === 3)) playFor(stakes.loser, losers(ids), round + 1);
    playFor(place, winners(ids), round + 1);
  };
  playFor(1, firstLines, 1);
}

/** Those who drop from the winners' side come in at the far end, by turns, which puts off rematches. */
function crossed<Item>(dropped: readonly Item[], turn: number): Item[] {
  const half = Math.floor(dropped.length / 2);
  const order = turn % 2 === 0 ? [...dropped] : [...dropped.slice(half), ...dropped.slice(0, half)];
  return order.reverse();
}

/** Rounds count in playing order over both sides: the winners' side plays rounds 1, 2, 4, 6 and so on. */
export function addDoubleKnockout(
  list: FixtureList,
  stage: number,
  lines: readonly Slot[],
  secondFinal: boolean,
): void {
  let stillIn = lines.length;
  const play = (section: Section, round: number, slots: readonly Slot[]): FixtureId[] => {
    if (section === 'losers') stillIn -= slots.length / 2;
    const loser = section === 'losers' ? stillIn + 1 : stillIn;
    return addRound(list, { stage, section, round, stakes: { winner: 1, loser } }, slots);
  };
  let upper = play('main', 1, lines);
  let lower = losers(upper);
  let round = 2;
  for (; upper.length > 1; round += 2) {
    upper = play('main', round, winners(upper));
    const survivors = winners(play('losers', round, lower));
    const dropped = crossed(losers(upper), round / 2 - 1);
    lower = winners(
      play(
        'losers',
        round + 1,
        survivors.flatMap((slot, at) => [slot, dropped[at] ?? null]),
      ),
    );
  }
  const final = play('final', round, [...winners(upper), ...lower]);
  if (secondFinal) play('second-final', round + 1, [...losers(final), ...winners(final)]);
}
