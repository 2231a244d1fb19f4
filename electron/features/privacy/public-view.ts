import type { ClubDetails } from '../../../core/club/club-details.ts';
import type { Competition } from '../../../core/club/competitions/competition.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import type { CompetitionSummary } from '../../../core/club/competitions/views/types.ts';
import { isMember } from '../../../core/club/people/membership.ts';
import type { Player, PlayerId } from '../../../core/club/people/player.ts';
import { released, withPlayersShown } from '../../../core/club/privacy/competition.ts';
import { masksOf, NAMELESS } from '../../../core/club/privacy/names.ts';
import type { PublicCompetition, PublicView } from '../../../core/club/privacy/public-view.ts';
import { isGroupName, type Rewording, reworded, withoutNumbers } from '../../../core/club/privacy/texts.ts';
import type { SeasonView } from '../../../core/club/views.ts';
import { refusal } from '../../../core/refusal.ts';
import { withTypedTexts } from '../../../core/text/phrase.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { divisionsAround } from '../../../db/competitions/leagues.ts';
import { identityOf, loadCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { erasedNamesMask } from '../../../db/erasure.ts';
import { listPlayers } from '../../../db/players.ts';
import { playersOnlyInCareers, playersSeenIn } from '../../../db/public-play.ts';
import { listSeasons } from '../../../db/seasons.ts';
import { hiddenPlayers, isLeftOut, leftOutIds } from '../../../db/site.ts';
import { namesApart } from '../../../db/spellings.ts';
import { wishesOfClub } from '../../../db/wish-notes.ts';
import { listCompetitions } from '../competitions/views.ts';
import { eventView } from '../events/views.ts';
import { playerResults, ratingList } from '../players/record.ts';
import { seasonView } from '../seasons/handlers.ts';

/** Takes the names of those who are left out from any text. */
function rewordingFor(db: Db, leftOut: ReadonlySet<PlayerId>): Rewording {
  const { whole, parts } = masksOf(...namesApart(db, leftOut));
  return (text, field) => (isGroupName(field) ? whole(text) : parts(text));
}

/** How a text, a player and a competition look to the public. */
interface Disguises {
  readonly reword: Rewording;
  player(player: Player): Player;
  data(whole: CompetitionData, competition: Competition): CompetitionData;
  readonly club: ClubDetails;
}

function disguises(db: Db, isNamed: (id: PlayerId) => boolean): Disguises {
  const leftOut = hiddenPlayers(db);
  const reword: Rewording = leftOut.size > 0 ? rewordingFor(db, leftOut) : (text) => text;
  const player = (one: Player): Player => {
    // Hidden players keep their categories, since a category's prize would otherwise go to someone else.
    const categories = one.categories.map((category) => reword(category, 'club'));
    if (one.erased || leftOut.has(one.id) || !isNamed(one.id))
      return { ...one, name: NAMELESS, ownName: NAMELESS, club: null, ranking: null, categories };
    const club = one.club && reword(one.club, 'club');
    return {
      ...one,
      name: club === one.club ? one.name : one.name.replace(`(${one.club})`, () => `(${club})`),
      club,
      categories,
    };
  };
  const { name, timeZone, logo } = readClubDetails(db);
  return {
    reword,
    player,
    data: (whole, competition) =>
      withPlayersShown(
        { ...whole, ownCompetitions: whole.ownCompetitions?.map((name) => reword(name, 'category')) },
        leftOut.size > 0 ? reworded(competition, reword) : competition,
        player,
      ),
    club: { name: reword(name, 'club'), categories: [], ageLimits: [], timeZone, logo },
  };
}

const namedPlayers = (db: Db, { player }: Disguises): Player[] =>
  listPlayers(db)
    .map(player)
    .filter(({ name }) => name !== NAMELESS);

/** The public form of a competition that the organiser exports. It works even for one that the website leaves out. */
export function publicCopy(db: Db, id: number, withEntries: boolean): { data: CompetitionData; host: ClubDetails } {
  const [whole, shown] = [loadData(db, id), disguises(db, () => true)];
  const { competition } = whole.state;
  return { data: shown.data(whole, withEntries ? competition : released(competition)), host: shown.club };
}

/** The public form of the list of players, for an export. */
export function publicPlayers(db: Db): Player[] {
  const alone = playersOnlyInCareers(db);
  const shown = disguises(db, (id) => !alone.has(id));
  return namedPlayers(db, shown);
}

/** Removes left-out and erased names from a text that the organiser has edited, perhaps before those wishes were made. */
export const publicText = (db: Db, text: string): string =>
  erasedNamesMask(db, wishesOfClub(db, 'erased'))(rewordingFor(db, hiddenPlayers(db))(text, 'name'));

/** An event that has no name of its own has its main competition's, so it is left out with that. */
function publicEvent(db: Db, id: number, { reword }: Disguises): PublicCompetition['event'] {
  const event = eventView(db, id);
  if (!event || isLeftOut(db, 'competitions', event.mainId)) return undefined;
  return { name: reword(event.name, 'name'), competitions: event.competitions.map((one) => one.id) };
}

export const publicEventName = (db: Db, id: number): string | undefined =>
  publicEvent(
    db,
    id,
    disguises(db, () => true),
  )?.name;

/** An allow-list: a competition is public if the club's own list has it, and a person if he takes part in public play. */
export function publicView(db: Db): PublicView {
  const hidden = new Set(leftOutIds(db, 'competitions'));
  const listed = listCompetitions(db).filter(({ id }) => !hidden.has(id));
  const isDrawn = ({ id, status }: CompetitionSummary): boolean =>
    status === 'drawn' ? Boolean(released(loadCompetition(db, id)).draws[0]) : status !== 'entries';
  const drawn = new Set(listed.filter(isDrawn).map(({ id }) => id));
  const seen = playersSeenIn(db, drawn);
  const shown = disguises(db, (id) => seen.has(id));
  const text = (typed: string): string => shown.reword(typed, 'name');
  const people = namedPlayers(db, shown);
  const named = new Map(people.map((player) => [player.id, player]));
  const nameOf = (id: PlayerId): string => named.get(id)?.name ?? NAMELESS;
  const winner = (name: string): string => withoutNumbers(text(name));
  const competitions = new Map(
    listed.map((one) => [
      one.id,
      { ...one, name: text(one.name), winners: one.winners.map(winner), format: withTypedTexts(one.format, text) },
    ]),
  );

  /** The points of an event that is not public still count, or the ranking would be wrong. */
  const season = ({ events, rows, ...rest }: SeasonView): SeasonView => ({
    ...rest,
    name: text(rest.name),
    events: events.map((event) => competitions.get(event.id) ?? { ...event, name: '…', winners: [], format: '' }),
    rows: rows.map((row) => ({ ...row, name: nameOf(row.playerId) })),
  });
  return {
    club: shown.club,
    competitions: [...competitions.values()],
    drawn,
    people,
    members: people.filter((player) => isMember(player) && !player.archived),
    seasonIds: listSeasons(db).map(({ id }) => id),
    season: (id) => season(seasonView(db, id)),
    ratings: (kind) =>
      ratingList(db, false, kind === 'doubles').flatMap((row) => {
        const player = named.get(row.player.id);
        return player ? { ...row, player } : [];
      }),
    competition(id) {
      if (!drawn.has(id)) throw refusal('unknown-competition', { id });
      const whole = loadData(db, id);
      return {
        data: shown.data(whole, released(whole.state.competition)),
        identity: identityOf(db, id),
        event: publicEvent(db, id, shown),
        divisions: divisionsAround(db, id).filter((other) => drawn.has(other)),
      };
    },
    results(id) {
      if (!named.has(id)) throw refusal('unknown-player', { id });
      return playerResults(db, id, {
        player: nameOf,
        competition: (one) => (drawn.has(one) ? competitions.get(one)?.name : undefined),
      });
    },
  };
}
