import { isPlayed } from '../../core/club/competitions/competition.ts';
import { checkCompetition } from '../../core/club/competitions/consistency/check.ts';
import { demand, isMoment, isName } from '../../core/club/competitions/consistency/values.ts';
import { MOST_CATEGORIES, rankingIn } from '../../core/club/people/player.ts';
import type { HandedPlayer, HandoverFile } from './schema.ts';

const isPerson = ({ name, club, categories, ranking }: HandedPlayer): boolean =>
  [name, club ?? name, ...categories].every((text) => isName(text)) &&
  categories.length <= MOST_CATEGORIES &&
  (ranking === null || rankingIn(String(ranking)) !== null);

function checkPlayers({ competition, players, matches }: HandoverFile): void {
  for (const [at, player] of players.entries()) demand(isPerson(player), 'player', { number: at + 1 });
  const keys = new Set(players.map(({ key }) => key));
  const named = new Set([
    ...competition.entrants.flatMap((entrant) => entrant.players.filter((key) => key !== null)),
    ...matches.flatMap(({ players: { home, away } }) => [...home, ...away]),
  ]);
  // A file may also list a left-out or erased person who is not entered, so that the other club hides the name too.
  const belongs = ({ key, leftOut, erased }: HandedPlayer): boolean => named.has(key) || leftOut || erased;
  demand(keys.size === players.length && [...named].every((key) => keys.has(key)) && players.every(belongs), 'players');
}

/** Checks the competition in the same way as a stored one, and then the file's players, matches and history. */
export function checkHandover(file: HandoverFile): void {
  const { competition, matches, history, club, version, earlier } = file;
  demand(club === '' || isName(club), 'field', { field: 'club' });
  demand(!earlier.includes(version), 'field', { field: 'version' });
  for (const field of ['division', 'partOf', 'event', 'announcement'] as const)
    demand(!competition.setup[field], 'field', { field: `competition.setup.${field}` });
  checkPlayers(file);
  checkCompetition(competition, (at) => matches[at]);
  demand(competition.fixtures.filter(({ result }) => isPlayed(result)).length === matches.length, 'no-fixture');
  for (const [at, { origin, report }] of matches.entries())
    demand(!report || origin === 'screen', 'field', { field: `matches.${at}.origin` });
  demand(
    history.every(({ at }) => isMoment(at)),
    'history',
  );
}
