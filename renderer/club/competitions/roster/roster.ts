import type { TypedEntry } from '../../../../core/club/competitions/changes/command.ts';
import type { PlayedBy } from '../../../../core/club/competitions/entrant.ts';
import { LIMITS } from '../../../../core/club/competitions/limits.ts';
import type { Person } from '../../../../core/club/people/player.ts';
import type { EntryForm } from '../../../../core/files/entry-form.ts';
import {
  readList,
  readNames,
  readPairs,
  readPeople,
  readTeams,
  type TypedTeam,
} from '../../../../core/files/name-list.ts';
import type { Texts } from '../texts.ts';
import { firstRepeated } from './typed-roster.ts';

/** The entrants as they are typed. */
export interface TypedEntrants {
  readonly text: string;
  readonly playedBy: PlayedBy;
  /** Given if it is read as an entry form, which has further columns and may name a person twice. */
  readonly formColumns?: EntryForm['columns'];
}

export const countOf = ({ text, playedBy: { kind } }: TypedEntrants): number =>
  ({ person: readNames, pair: readPairs, team: readTeams })[kind](text).length;

/** Finds the players where a line holds several. */
export const NAMES_IN = {
  person: undefined,
  pair: (text: string): string[] => readPairs(text).flat(),
  team: (text: string): string[] => readTeams(text).flatMap(({ players }) => players.filter((name) => name !== null)),
};

export const peopleOf = ({ text, playedBy: { kind } }: TypedEntrants): string[] => (NAMES_IN[kind] ?? readNames)(text);

function teamFault({ name, players }: TypedTeam, t: Texts['t']): string | undefined {
  if (name === '') return t('roster.teamWithoutName');
  if (players.length === 0) return t('roster.teamWithoutPlayers', { name });
  return players.length > LIMITS.squad ? t('roster.teamTooLarge', { name, size: LIMITS.squad }) : undefined;
}

const withClub = ({ name, club }: Person): string => (club ? `${name} (${club})` : name);

/** Why the list cannot be entered as it stands. Two people of one name must be told apart, so a repeat is a fault. */
export function faultOf(roster: TypedEntrants, t: Texts['t']): string | undefined {
  const {
    text,
    playedBy: { kind },
  } = roster;
  if (countOf(roster) > LIMITS.entrants) return t('roster.tooMany', { most: LIMITS.entrants });
  const odd = kind === 'pair' && readPairs(text).find(({ length }) => length !== 2);
  if (odd) return t('roster.noPair', { line: odd.join(' / ') });
  const unread = kind !== 'person' ? undefined : readList(text).listed.find((row) => row.fault);
  if (unread) return t('roster.unread', { row: unread.row });
  const teams = kind === 'team' ? readTeams(text) : [];
  const fault = teams.map((team) => teamFault(team, t)).find(Boolean);
  if (fault || roster.formColumns) return fault;

  const name =
    firstRepeated(kind !== 'person' ? peopleOf(roster) : readPeople(text).map(withClub)) ??
    firstRepeated(teams.map((team) => team.name));
  return name && t('roster.repeated', { name });
}

/** An empty place in a team is a missing player. */
export function typedEntries({ text, playedBy: { kind } }: TypedEntrants): TypedEntry[] {
  if (kind === 'pair') return readPairs(text).map(([one = '', other = '']) => ({ pair: [one, other] }));
  return kind === 'team'
    ? readTeams(text).map(({ name, players }) => ({ name, players: [...players] }))
    : readPeople(text);
}
