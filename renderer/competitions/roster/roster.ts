import type { Entry } from '../../../core/api/competitions.ts';
import { MAX_ENTRANTS, type TeamSize } from '../../../core/tournament/format.ts';
import { call } from '../../api/client.ts';
import type { Texts } from '../texts.ts';
import { firstRepeated, readNames, readTeams, type TypedTeam } from './typed-roster.ts';

/** The entrants as they are typed. */
export interface Roster {
  readonly text: string;
  readonly teamSize: TeamSize | null;
}

export const countOf = ({ text, teamSize }: Roster): number => (teamSize ? readTeams(text) : readNames(text)).length;

export const peopleOf = ({ text, teamSize }: Roster): string[] =>
  teamSize ? readTeams(text).flatMap(({ players }) => players) : readNames(text);

function teamFault({ name, players }: TypedTeam, size: TeamSize, t: Texts['t']): string | undefined {
  if (name === '') return t('roster.teamWithoutName');
  if (players.length === 0) return t('roster.teamWithoutPlayers', { name });
  return players.length > size ? t('roster.teamTooLarge', { name, size }) : undefined;
}

/** Why the list cannot be entered as it stands. Two people of one name must be told apart, so a repeat is a fault. */
export function faultOf(roster: Roster, t: Texts['t']): string | undefined {
  const { text, teamSize } = roster;
  if (countOf(roster) > MAX_ENTRANTS) return t('roster.tooMany', { most: MAX_ENTRANTS });
  const teams = teamSize ? readTeams(text) : [];
  const fault = teamSize && teams.map((team) => teamFault(team, teamSize, t)).find(Boolean);
  if (fault) return fault;

  const name = firstRepeated(peopleOf(roster)) ?? firstRepeated(teams.map((team) => team.name));
  return name && t('roster.repeated', { name });
}

/** Finds each name among the club's players, or adds it. An empty place in a team is a missing player. */
export async function entriesOf({ text, teamSize }: Roster): Promise<Entry[]> {
  if (!teamSize) return (await call('players.ensure', { names: readNames(text) })).map(({ id }) => id);
  const teams = readTeams(text);
  const found = await call('players.ensure', { names: teams.flatMap(({ players }) => players) });
  return teams.map(({ name, players }) => {
    const own = found.splice(0, players.length);
    return { name, players: Array.from({ length: teamSize }, (_, position) => own[position]?.id ?? null) };
  });
}
