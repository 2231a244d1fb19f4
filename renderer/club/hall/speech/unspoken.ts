import type { Setup } from '../../../../core/club/competitions/setup.ts';
import type { HallTableView } from '../../../../core/club/competitions/views/types.ts';
import { joined, listed, type Phrase, phrase } from '../../../../core/text/phrase.ts';

/** More calls than this would take minutes to read out, so the hall is only told how many there are. */
const MOST_READ_OUT = 8;

export interface HallNow {
  readonly tables: readonly HallTableView[];
  readonly announcement?: Setup['announcement'];
  /** Empty for a competition that is in no event. */
  readonly competitions: readonly { readonly id: number; readonly name: string }[];
}

const keyOf = ({ number, calledAt, fixture }: HallTableView): string =>
  [number, calledAt, fixture?.id, fixture?.home.entrantId, fixture?.away.entrantId].join();

function callText({ number: table, fixture }: HallTableView, { competitions }: HallNow): Phrase {
  const [home = '', away = ''] = [fixture?.home, fixture?.away].map((side) =>
    listed(side?.players.map(({ name }) => name) ?? []),
  );
  const competition = competitions.find(({ id }) => id === fixture?.competitionId)?.name;
  const call = competition
    ? phrase('hall:speech.callIn', { table, competition, home, away })
    : phrase('hall:speech.call', { table, home, away });
  return fixture?.referee ? joined([call, phrase('hall:speech.referee', { name: fixture.referee.name })], ' ') : call;
}

/**
 * Knows what has been said. It keeps no queue but looks at the hall before each sentence, so a call that is over by
 * its turn is left out.
 */
export class Unspoken {
  readonly #said = new Set<string | number | undefined>();

  /** What is in the hall at the start is not spoken. */
  constructor({ tables, announcement }: HallNow) {
    for (const key of [announcement?.at, ...tables.map(keyOf)]) this.#said.add(key);
  }

  /** The next sentence, which from then on counts as said. An announcement goes before the calls. */
  take(hall: HallNow): Phrase | undefined {
    const { announcement, tables } = hall;
    if (announcement && !this.#said.has(announcement.at)) {
      this.#said.add(announcement.at);
      return announcement.text;
    }
    const calls = tables
      .filter((table) => table.fixture && !this.#said.has(keyOf(table)))
      .sort((a, b) => (a.calledAt ?? 0) - (b.calledAt ?? 0));
    const isBurst = calls.length > MOST_READ_OUT;
    for (const call of isBurst ? calls : calls.slice(0, 1)) this.#said.add(keyOf(call));
    return isBurst ? phrase('hall:speech.many', { matches: calls.length }) : calls[0] && callText(calls[0], hall);
  }
}
