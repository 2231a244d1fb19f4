import type { TypedEntry, TypedLineUp } from '../../../core/club/competitions/changes/command.ts';
import type { EntryListView } from '../../../core/club/competitions/views/entry-list.ts';
import type { EntrantView } from '../../../core/club/competitions/views/types.ts';
import type { Random } from '../../../core/random.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { happens, oneOf, pick } from '../chance.ts';
import { checkLateEntry } from '../checks/draws.ts';
import type { Judge } from '../judge.ts';
import { freshName, type Life } from '../life.ts';
import { noteLines, pasted, someLines } from '../lists.ts';
import { type Facts, withBack, withPayments } from '../model/events.ts';
import { living } from '../model/people.ts';
import { entryOfPlayer, everyoneIn, type Snapshot } from '../snapshot.ts';
import type { Choosers, Order } from './order.ts';

/** Mostly someone who is not in it yet. The deputy knows none of our people, and enters strangers. */
function someNewcomer(life: Life, seen: Snapshot): number | string {
  const { random, office } = life;
  const entered = everyoneIn(seen);
  const free = living(office.model.people).filter(({ id }) => !entered.includes(id) || happens(random, 0.05));
  return pick(random, free)?.id ?? freshName(life);
}

function someEntry(life: Life, seen: Snapshot): TypedEntry {
  const listed = pick(life.random, seen.entries?.rows.filter(({ drawn }) => !drawn) ?? []);
  const [one, other] = [someNewcomer(life, seen), someNewcomer(life, seen)];
  const { kind } = seen.view.setup.playedBy;
  if (kind === 'team') return { name: `Team ${life.serial()}`, players: [one, other] };
  return kind === 'pair' ? { pair: [one, other] } : (seen.view.status !== 'entries' && listed?.playerId) || one;
}

function pastedEntries(life: Life, seen: Snapshot): Order<'entrants.add'> {
  const lines = someLines(life, life.random.integer(1, 3), everyoneIn(seen));
  return { fields: { entrants: pasted(lines) }, note: (facts) => noteLines(life, lines).then(() => facts) };
}

/** Whoever has just qualified is the likeliest to leave, since that has the most consequences. */
function someLeaver(random: Random, { view }: Snapshot): EntrantView | undefined {
  const qualified = view.stages
    .slice(1)
    .flatMap(({ canRedraw, groups }) =>
      canRedraw && groups.flat().length < view.entrants.length ? groups.flat() : [],
    );
  if (happens(random, qualified.length > 0 ? 0.3 : 0.85)) return undefined;
  const gone = view.entrants.filter(({ withdrawn }) => withdrawn);
  const id = pick(random, qualified)?.id ?? (happens(random, 0.3) ? pick(random, gone)?.id : undefined);
  return view.entrants.find((entrant) => entrant.id === id) ?? pick(random, view.entrants);
}

function presence(
  judge: Judge,
  { rows }: EntryListView,
  entrantIds: number[],
  present: boolean,
): Order<'entries.mark'> {
  const marked = rows.filter(({ id }) => entrantIds.includes(id));
  return {
    fields: { entrantIds, present },
    noteInEvent(facts, { view, entries }) {
      const own =
        entries?.rows.filter(
          ({ playerId, drawn }) => !drawn && playerId && marked.some((row) => row.playerId === playerId),
        ) ?? [];
      if (view.status !== 'finished')
        judge.holds(
          own.every((row) => row.present === present),
          'An event has one check-in.',
        );
      return present
        ? withBack(
            facts,
            marked.flatMap(({ players }) => players.flatMap((player) => player?.id ?? [])),
          )
        : facts;
    },
  };
}

export const entryCommands = {
  'entries.mark': {
    weight: 60,
    choose({ random, office, judge }, { view, entries }) {
      const { away } = office.event(view.id).facts;
      const back = view.entrants.find(({ players }) => players.some((player) => away.has(player?.id ?? 0)));
      const players = back?.players.flatMap((player) => player?.id ?? []) ?? [];
      const note = (facts: Facts): Facts => withBack(facts, players);
      if (back) return { fields: { entrantIds: [back.id], present: true }, note, noteInEvent: note };
      const entry = pick(random, entries?.rows ?? []);
      if (!entries || !entry || (view.status !== 'entries' && happens(random, 0.7))) return undefined;
      const most = entries.rows.filter((row) => row === entry || happens(random, 0.8)).map(({ id }) => id);
      if (view.status === 'entries' && entries.toDraw < 3 && happens(random, 0.5))
        return presence(judge, entries, most, true);
      if (happens(random, 0.3)) return presence(judge, entries, [entry.id], !entry.present);
      const [entrantIds, paid] = [happens(random, 0.2) ? most : [entry.id], !entry.paid];
      const payers = entries.rows.flatMap(({ id, playerId }) => (entrantIds.includes(id) && playerId) || []);
      return {
        fields: { entrantIds, paid },
        note: (facts) => withPayments(facts, entrantIds, paid),
        noteInEvent: (facts, after) =>
          withPayments(
            facts,
            payers.flatMap((player) => entryOfPlayer(after, player) ?? []),
            paid,
          ),
      };
    },
  },
  'entries.move': {
    weight: 10,
    choose({ random }, { entries }) {
      const entry = pick(random, entries?.rows ?? []);
      return entry && { fields: { entrantId: entry.id, position: random.integer(1, 7) } };
    },
  },
  'entrants.add': {
    weight: 25,
    choose(life, seen) {
      const { random, office, deputy } = life;
      const { kind } = seen.view.setup.playedBy;
      if (seen.view.entrants.length >= (kind === 'team' ? 4 : 9)) return undefined;
      if (kind === 'person' && office !== deputy && happens(random, 0.25)) return pastedEntries(life, seen);
      const redraw = happens(random, 0.15);
      return {
        fields: { entrants: [someEntry(life, seen)], redraw },
        note(facts, { before, after }) {
          if (!redraw && before.view.status !== 'entries') checkLateEntry(life, before, after);
          return facts;
        },
      };
    },
  },
  'entrants.remove': {
    weight: 10,
    choose({ random }, { view, entries }) {
      const entry = pick<{ id: number }>(random, entries?.rows ?? view.entrants);
      return entry && (view.played === 0 || happens(random, 0.3)) ? { fields: { entrantId: entry.id } } : undefined;
    },
  },
  'entrants.withdraw': {
    weight: 100,
    choose({ random }, seen) {
      const entrant = someLeaver(random, seen);
      return entrant && { fields: { entrantId: entrant.id, withdrawn: !entrant.withdrawn } };
    },
  },
  'entrants.changeTeam': {
    weight: 20,
    choose(life, seen) {
      const { random } = life;
      const entrant = pick(random, seen.view.entrants);
      const { kind } = seen.view.setup.playedBy;
      if (!entrant || kind === 'person') return undefined;
      if (kind === 'pair') {
        const partners = entrant.players.map((player) => player?.id ?? null);
        return {
          fields: {
            entrantId: entrant.id,
            players: (partners as TypedLineUp).with(random.integer(0, 1), someNewcomer(life, seen)),
          },
          note: (facts) =>
            withBack(
              facts,
              partners.filter((id) => id !== null),
            ),
        };
      }
      const players = entrant.players.map((player) =>
        happens(random, 0.25) ? oneOf(random, [someNewcomer(life, seen), null]) : (player?.id ?? null),
      );
      return { fields: { entrantId: entrant.id, players: random.shuffled(players) } };
    },
  },
  'meetings.lineUp': {
    weight: 20,
    choose({ random }, { view, fixtures }) {
      const meeting = pick(
        random,
        fixtures.filter(({ games }) => games.length > 0),
      );
      if (!meeting) return undefined;
      const side = oneOf(random, SIDES);
      const squad = view.entrants.find(({ id }) => id === meeting[side].entrantId)?.players ?? [];
      const players = random.shuffled([...squad.map((player) => player?.id ?? null), null]).slice(0, 3);
      return { fields: { fixtureId: meeting.id, side, players, fromGame: random.integer(1, 6) } };
    },
  },
} satisfies Partial<Choosers>;
