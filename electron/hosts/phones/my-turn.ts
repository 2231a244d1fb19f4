import {
  type CallWithPlayers,
  isToCome,
  type LiveCall,
  type LiveCompetition,
  type LiveReader,
  type LiveTurn,
  type LiveView,
  type NowPart,
} from '../../../core/api/live-page.ts';

/** What the live page shows to one reader, in all competitions together. */

const MOST_NEXT = 12;
/** The finished competitions share these. Every place is under the standings. */
const MOST_PLACES = 24;
const URGENCY: readonly LiveTurn['kind'][] = ['play', 'referee', 'queued', 'later', 'placed'];

export function readersOf({ competitions }: LiveView): LiveReader[] {
  const partOf = new Map<string, Set<string>>();
  for (const { name, players } of competitions.flatMap(({ entrants }) => entrants))
    for (const reader of [name, ...players]) {
      const others = partOf.get(reader) ?? new Set();
      partOf.set(reader, reader === name ? others : others.add(name));
    }
  return [...partOf].map(([name, others]) => (others.size > 0 ? { name, partOf: [...others] } : { name }));
}

/** The name under which a reader is entered in a competition. */
export const entrantOf = ({ entrants }: LiveCompetition, me?: string): string | undefined =>
  entrants.find(({ name, players }) => name === me || players.some((player) => player === me))?.name;

/** Someone who has chosen a team or a pair is told about each of its players. */
function peopleOf({ competitions }: LiveView, me?: string): Set<string | null> {
  const own = competitions.flatMap(({ entrants }) => entrants.filter(({ name }) => name === me));
  return new Set(me === undefined ? [] : [me, ...own.flatMap(({ players }) => players)]);
}

const shown = ({ table, competition, title, home, away, referee }: CallWithPlayers): LiveCall => ({
  table,
  competition,
  title,
  home,
  away,
  referee,
});

function matchesIn(view: LiveView, own: LiveCompetition, me?: string): NowPart['matches'] {
  const [entrant, competition] = [entrantOf(own, me), view.competitions.length > 1 ? own.name : null];
  return own.rounds.flatMap(({ title, rows }) =>
    rows
      .filter(({ home, away }) => home === entrant || away === entrant)
      .map((one) => ({ ...one, competition, title })),
  );
}

/** A team can be at several tables, and anyone may referee before their own match. */
function turnsOf(view: LiveView, me?: string): LiveTurn[] {
  const people = peopleOf(view, me);
  const turns = view.competitions.flatMap((own): LiveTurn[] => {
    const competition = view.competitions.length > 1 ? own.name : null;
    const isMine = ({ competitionId, players }: CallWithPlayers): boolean =>
      competitionId === own.id && players.some((name) => people.has(name));
    const playing = view.playing.filter(isMine);
    if (playing.length > 0) return playing.map((call) => ({ kind: 'play', competition, call: shown(call) }));
    const toCome = matchesIn(view, own, me).filter(isToCome);
    // The queue goes on to a later day's matches, whose day says more than their place in it.
    const queued = view.next.find((call) => isMine(call) && !toCome.some(({ id, date }) => date && id === call.id));
    if (queued) return [{ kind: 'queued', competition, call: shown(queued), place: view.next.indexOf(queued) + 1 }];
    const entrant = entrantOf(own, me);
    const placed = own.places.rows.find(({ name }) => name === entrant);
    if (placed) return [{ kind: 'placed', competition, place: placed.rank }];
    const [match] = toCome.sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
    return match ? [{ kind: 'later', competition, match, title: match.title }] : [];
  });
  const refereeing = view.playing
    .filter(({ referee }) => people.has(referee))
    .map((call): LiveTurn => ({ kind: 'referee', competition: call.competition, call: shown(call) }));
  const placeOf = (turn: LiveTurn): number => (turn.kind === 'queued' ? turn.place : 0);
  const dayOf = (turn: LiveTurn): string => (turn.kind === 'later' && turn.match.date) || '';
  return [...turns, ...refereeing].sort(
    (a, b) =>
      URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind) || placeOf(a) - placeOf(b) || dayOf(a).localeCompare(dayOf(b)),
  );
}

export function nowPart(view: LiveView, me?: string): NowPart {
  const people = peopleOf(view, me);
  const marked = (call: CallWithPlayers): NowPart['playing'][number] =>
    call.players.some((name) => people.has(name)) ? { ...shown(call), isMine: true } : shown(call);
  const { competitions } = view;
  return {
    tab: 'now',
    turns: turnsOf(view, me),
    places: competitions
      .filter(({ places }) => places.rows.length > 0)
      .map(({ name, places: { title, rows } }) => ({
        title,
        competition: competitions.length > 1 ? name : null,
        rows: rows.slice(0, Math.ceil(MOST_PLACES / competitions.length)),
      })),
    playing: view.playing.map(marked),
    next: view.next.slice(0, MOST_NEXT).map(marked),
    matches: competitions.flatMap((own) => matchesIn(view, own, me)),
  };
}
