import { dequal } from 'dequal';
import { signed } from '../../../notation.ts';
import { joined, type Phrase, phrase } from '../../../text/phrase.ts';
import type { FixtureId } from '../competition.ts';
import { findFixture } from '../state/state.ts';
import { type CompetitionData, nameOf } from '../views/competition-data.ts';
import { viewFixture } from '../views/fixture-view.ts';
import type { FixtureView } from '../views/types.ts';
import { pairText } from '../wording.ts';
import type { Disputed, Origin } from './merge.ts';

function fixtureView(data: CompetitionData, id: FixtureId | undefined): FixtureView | undefined {
  const match = findFixture(data.state, id ?? 0);
  return match && viewFixture(data, match);
}

const pairingText = ({ title, home, away }: FixtureView): Phrase =>
  joined([title, joined([home.label, away.label], ' – ')], ': ');

export function resultLine(data: CompetitionData, id: FixtureId): Phrase | undefined {
  const view = fixtureView(data, id);
  return view?.entered && view.scoreText ? joined([pairingText(view), view.scoreText], ' ') : undefined;
}

/** Each entrant by name, and a team with its players in their order. */
const lineUps = (data: CompetitionData, which: 'entrants' | 'entries'): string[] =>
  [...data.state[which].values()].map(({ id, kind, players }) =>
    kind === 'team'
      ? `${nameOf(data, id)} (${players.map((one) => data.playersById.get(one ?? 0)?.name ?? '–').join(', ')})`
      : nameOf(data, id),
  );

/** Its pairings, and then its seeds. */
const drawnIn = (data: CompetitionData): Phrase[] => [
  ...data.state.fixtures.map((match) => pairingText(viewFixture(data, match))),
  ...[...data.state.entrants.values()]
    .sort((a, b) => a.seed - b.seed)
    .map(({ id, seed }) => phrase('handover:value.seed', { name: nameOf(data, id), seed })),
];

/** Names whoever only this version has, and whoever would go if it is chosen. With the same entrants, it names a pairing or a seed of its own. */
function drawText(data: CompetitionData, other: CompetitionData): Phrase {
  const { entrants, fixtures } = data.state.competition;
  // With the same entries, the two may still have drawn different ones of them.
  const which = dequal(new Set(lineUps(data, 'entries')), new Set(lineUps(other, 'entries'))) ? 'entrants' : 'entries';
  const [own, theirs] = [new Set(lineUps(data, which)), new Set(lineUps(other, which))];
  const [added, missing] = [[...own].filter((one) => !theirs.has(one)), [...theirs].filter((one) => !own.has(one))];
  const drawnThere = new Set(drawnIn(other).map((one) => JSON.stringify(one)));
  const example = drawnIn(data).find((one) => !drawnThere.has(JSON.stringify(one)));
  return joined(
    [
      phrase('handover:value.draw', { entrants: entrants.length, fixtures: fixtures.length }),
      ...(added.length > 0 ? [phrase('handover:value.with', { names: added.join(', ') })] : []),
      ...(missing.length > 0 ? [phrase('handover:value.without', { names: missing.join(', ') })] : []),
      ...(example && added.length + missing.length === 0 ? [example] : []),
    ],
    '; ',
  );
}

function resultText(view: FixtureView | undefined): Phrase {
  if (view?.absent) return phrase(`tournament:history.absent.${view.absent}`);
  if (!view?.scoreText) return phrase('handover:value.unplayed');
  const { scoreText: score, fouls } = view;
  return fouls.home + fouls.away > 0 ? phrase('handover:value.withFouls', { score, fouls: pairText(fouls) }) : score;
}

/** What one side has, where that can be said in a few words. */
function valueText(about: Disputed, origin: Origin, data: CompetitionData, other: CompetitionData): Phrase | null {
  const { competition, entries } = data.state;
  const id = 'file' in about ? about[origin] : undefined;
  const [entrant, view] = [entries.get(id ?? 0), fixtureView(data, id)];
  switch (about.kind) {
    case 'draw':
      return drawText(data, other);
    case 'date':
      return competition.setup.date;
    case 'adjustments':
      return entrant?.adjustments?.map(({ points, reason }) => `${signed(points)} ${reason}`.trim()).join(', ') ?? '0';
    case 'appointment':
      return view?.date
        ? [view.date, view.time, view.venue].filter(Boolean).join(' · ')
        : phrase('handover:value.undated');
    case 'picks':
      return view ? joined([view.home.label, view.away.label], ' – ') : null;
    case 'result': {
      const theirs = fixtureView(other, about[origin === 'file' ? 'stored' : 'file']);
      const hasOtherSides = view && theirs && !dequal(pairingText(view), pairingText(theirs));
      return hasOtherSides ? joined([pairingText(view), resultText(view)], ' ') : resultText(view);
    }
    default:
      return null;
  }
}

/** If the two choices would still read alike, each also says what its club last did differently. */
export function conflictText(
  about: Disputed,
  { stored, file }: Record<Origin, CompetitionData>,
  latest: Record<Origin, Phrase>,
): Record<Origin, Phrase | null> & { about: Phrase } {
  const view = 'file' in about ? fixtureView(stored, about.stored) : undefined;
  const name = 'file' in about && !view ? nameOf(stored, about.stored ?? 0) : '';
  const values = { stored: valueText(about, 'stored', stored, file), file: valueText(about, 'file', file, stored) };
  const told = (origin: Origin): Phrase | null => {
    const value = values[origin];
    return value && dequal(values.stored, values.file)
      ? phrase('handover:value.latest', { value, change: latest[origin] })
      : value;
  };
  return {
    about: phrase(`handover:about.${about.kind}`, { name, pairing: view ? pairingText(view) : '' }),
    stored: told('stored'),
    file: told('file'),
  };
}
