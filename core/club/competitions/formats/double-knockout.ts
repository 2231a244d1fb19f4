import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Fixture, FixtureId, FixtureSection, Slot } from '../competition.ts';
import type { FixtureList } from '../draw/fixture-list.ts';
import { SERIES_ROUNDS, type StageOf } from '../stage.ts';
import type { KnockoutTerms } from '../state/resolve.ts';
import { roundNumber } from '../wording.ts';
import { addRound, bracket, describeSeries, losers, winners } from './bracket.ts';
import type { StageFormat } from './stage-format.ts';

/** Those who drop from the winners' side enter the losers' side in reversed order, with the halves swapped every other round. That delays rematches. */
function crossed<Item>(dropped: readonly Item[], turn: number): Item[] {
  const half = Math.floor(dropped.length / 2);
  const order = turn % 2 === 0 ? [...dropped] : [...dropped.slice(half), ...dropped.slice(0, half)];
  return order.reverse();
}

/** Rounds count in playing order over both sides: the winners' side plays rounds 1, 2, 4, 6 and so on. */
function addBothSides(list: FixtureList, stage: number, lines: readonly Slot[], secondFinal: boolean): void {
  let stillIn = lines.length;
  const play = (section: FixtureSection, round: number, slots: readonly Slot[]): FixtureId[] => {
    if (section === 'losers') stillIn -= slots.length / 2;
    const loser = section === 'losers' ? stillIn + 1 : stillIn;
    return addRound(list, { stage, section, round, stakes: { winner: 1, loser } }, slots);
  };
  let upper = play('main', 1, lines);
  let lower = losers(upper);
  let round = 2;
  for (; upper.length > 1; round += 2) {
    upper = play('main', round, winners(upper));
    const dropped = crossed(losers(upper), round / 2 - 1);
    const mixed = winners(play('losers', round, lower)).flatMap((survivor, at) => [survivor, dropped[at] ?? null]);
    lower = winners(play('losers', round + 1, mixed));
  }
  const final = play('final', round, [...winners(upper), ...lower]);
  if (secondFinal) play('second-final', round + 1, [...losers(final), ...winners(final)]);
}

function roundName({ section, round }: Fixture): Phrase {
  if (section === 'final' || section === 'second-final') return phrase(`tournament:round.${section}`);
  return roundNumber(section === 'losers' ? round - 1 : Math.floor(round / 2) + 1);
}

const sideName = ({ section }: Fixture): Phrase | undefined =>
  section === 'main' || section === 'losers' ? phrase(`tournament:format.double-knockout.${section}`) : undefined;

/** A series that is lost is one defeat, and a second final is as long as the first. */
const termsOf = ({ bestOf, replay = false }: StageOf['double-knockout']): KnockoutTerms => ({
  seriesOf: ({ section }) => ({
    bestOf: bestOf?.[section === 'final' || section === 'second-final' ? 'final' : 'earlier'] ?? 1,
    replays: replay,
  }),
  reseeds: false,
});

export function doubleKnockout(options: StageOf['double-knockout']): StageFormat {
  const { draw, secondFinal, bestOf, replay } = options;
  return {
    ...bracket(draw, termsOf(options), (list, stage, lines) => addBothSides(list, stage, lines, secondFinal)),
    describe: () => phrase(`tournament:format.double-knockout.${secondFinal ? 'twoFinals' : 'oneFinal'}`),
    describeRounds: () => describeSeries(SERIES_ROUNDS['double-knockout'], bestOf, replay),
    roundName,
    sectionName: (first) => sideName(first) ?? roundName(first),
    sideName,
  };
}
