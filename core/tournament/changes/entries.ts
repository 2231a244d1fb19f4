import type { Entry } from '../../api/competitions.ts';
import { checkedName, nameKey, type PlayerId } from '../../club/player.ts';
import { createRandom } from '../../random.ts';
import type { Entrant, Setup } from '../competition.ts';
import { MAX_ENTRANTS } from '../format.ts';
import type { Roster } from '../match-day/floor.ts';
import { refusal } from './change.ts';

/** The players that some entries name, with their ratings. */
export interface Register {
  readonly roster: Roster;
  ratingOf(player: PlayerId): number;
}

export function lineUp(players: readonly (PlayerId | null)[], size: number): (PlayerId | null)[] {
  if (players.length > size || players.every((player) => player === null)) {
    throw refusal(
      'wrong-team-size',
      `A team has from 1 to ${size} players.`,
      `Eine Mannschaft hat 1 bis ${size} Spieler.`,
    );
  }
  return Array.from({ length: size }, (_, position) => players[position] ?? null);
}

function sideOf(entry: Entry, { teamSize }: Setup): Pick<Entrant, 'teamName' | 'players'> {
  if (typeof entry === 'number' && teamSize === null) return { teamName: null, players: [entry] };
  if (typeof entry !== 'number' && teamSize !== null)
    return { teamName: checkedName(entry.name), players: lineUp(entry.players, teamSize) };
  throw teamSize === null
    ? refusal(
        'wrong-entrant',
        'This competition is for single players, not teams.',
        'Dieser Wettbewerb ist für Einzelspieler, nicht für Mannschaften.',
      )
    : refusal(
        'wrong-entrant',
        'This competition is for teams, not single players.',
        'Dieser Wettbewerb ist für Mannschaften, nicht für Einzelspieler.',
      );
}

export function checkEntrants(entrants: readonly Entrant[], roster: Roster): void {
  if (entrants.length < 2 || entrants.length > MAX_ENTRANTS) {
    throw refusal(
      'entrant-count',
      `A competition needs from 2 to ${MAX_ENTRANTS} entrants.`,
      `Ein Wettbewerb braucht 2 bis ${MAX_ENTRANTS} Teilnehmer.`,
    );
  }
  const seen = new Set<PlayerId | string>();
  const once = (key: PlayerId | string, name: string | undefined): void => {
    if (seen.has(key)) throw refusal('entered-twice', `“${name}” is entered already.`, `„${name}“ ist schon gemeldet.`);
    seen.add(key);
  };
  for (const { teamName, players } of entrants) {
    if (teamName !== null) once(nameKey(teamName), teamName);
    for (const player of players) if (player !== null) once(player, roster.get(player)?.name);
  }
}

/** Numbers and seeds them after those already entered. Equal ratings are parted by lot; a team has its players' mean. */
export function newEntrants(
  entries: readonly Entry[],
  setup: Setup,
  earlier: readonly Entrant[],
  register: Register,
): Entrant[] {
  const lastId = earlier.reduce((last, { id }) => Math.max(last, id), 0);
  const listed = entries.map((entry, at) => {
    const side = sideOf(entry, setup);
    const ratings =
      setup.seeding === 'rating' ? side.players.filter((player) => player !== null).map(register.ratingOf) : [];
    const rating = ratings.length > 0 ? Math.round(ratings.reduce((sum, one) => sum + one) / ratings.length) : null;
    return { ...side, id: lastId + at + 1, rating, late: earlier.length > 0, withdrawn: false };
  });
  const order =
    setup.seeding === 'rating'
      ? createRandom(setup.seed)
          .shuffled(listed)
          .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0))
      : listed;
  return order.map((entrant, at) => ({ ...entrant, seed: earlier.length + at + 1 })).sort((a, b) => a.id - b.id);
}

export function seededAgain(entrants: readonly Entrant[]): Entrant[] {
  const order = entrants.toSorted((a, b) => (b.rating ?? 0) - (a.rating ?? 0) || a.seed - b.seed);
  return entrants.map((entrant) => ({ ...entrant, late: false, seed: order.indexOf(entrant) + 1 }));
}
