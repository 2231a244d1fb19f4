import { daysOfPlay } from '../../../core/club/competitions/calendar.ts';
import { isPlayed } from '../../../core/club/competitions/competition.ts';
import type { EntrantId } from '../../../core/club/competitions/entrant.ts';
import { isForPairs, isForTeams, isImported } from '../../../core/club/competitions/setup.ts';
import { whoPlayed } from '../../../core/club/competitions/state/places.ts';
import { findFixture } from '../../../core/club/competitions/state/state.ts';
import { detailsIn, nameOf, peopleOf } from '../../../core/club/competitions/views/competition-data.ts';
import { fixtureTitle, ordinal } from '../../../core/club/competitions/views/labels.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import { tableViews } from '../../../core/club/competitions/views/tables.ts';
import type { FixtureView, StandingsView } from '../../../core/club/competitions/views/types.ts';
import { pairText } from '../../../core/club/competitions/wording.ts';
import { isSameName, nameKey } from '../../../core/club/people/player.ts';
import { PODIUM } from '../../../core/files/exporting.ts';
import type { Language } from '../../../core/language.ts';
import { listed, type Phrase, type TextKey, type TextValues } from '../../../core/text/phrase.ts';
import { inWords, translate } from '../../../core/text/translate.ts';
import { daysAfter } from '../../../core/time-zone.ts';
import type { Shapes } from '../document.ts';
import { tabulate } from '../fields.ts';
import { isolated, longDay, wordsIn } from '../words.ts';
import { type FinalOutcome, placesEarned, plainName } from './finish.ts';
import { biggestUpset, type Encounter, encountersOf, isDeciding } from './report-facts.ts';

/** A few paragraphs for the local paper. A sentence whose facts are not stored is left out. */

type Key<Full = TextKey> = Full extends `article:${infer Rest}` ? Rest : never;

interface Story extends FinalOutcome {
  readonly fixtures: readonly FixtureView[];
  readonly tables: readonly StandingsView[];
  readonly winners: readonly EntrantId[];
  /** The winner's fixtures in order of play. Empty if the title is shared. */
  readonly way: readonly Encounter[];
  /** The last of them, if a knockout decided the title. */
  readonly final: Encounter | undefined;
  readonly language: Language;
  say(key: Key, values?: TextValues): string;
  /** Names an entrant, and adds the club at the first mention. */
  mention(id: EntrantId): string;
}

type Sentences = readonly (string | false | undefined)[];

/** A longer list of names is cut, and the rest counted. */
const MOST_NAMED = 6;
function together({ language, say }: Story, items: readonly string[], total = items.length): string {
  const rest = total - Math.min(items.length, MOST_NAMED);
  const others = rest > 0 ? [say('others', { count: rest })] : [];
  return inWords(listed([...items.slice(0, MOST_NAMED), ...others]), language);
}

const namesOf = (story: Story, ids: readonly EntrantId[]): string =>
  together(story, ids.slice(0, MOST_NAMED).map(story.mention), ids.length);

function scoreOf({ say, language }: Story, { score, gamePoints, wins, fixture: { series } }: Encounter): string {
  if (!score) return say('score.walkover');
  if (gamePoints) return pairText(gamePoints);
  if (series && wins)
    return translate(language, 'series:article.series', { wins: pairText(wins), bestOf: series.bestOf });
  if (series?.isReplay) return translate(language, 'series:article.replay', { goals: pairText(score.goals) });
  return say(`score.${score.decider}`, {
    goals: pairText(score.goals),
    shootOut: pairText(score.shootOut ?? score.goals),
  });
}

/** The round of a series, without the number of its deciding match. */
function roundOf({ data: { state } }: Story, { fixture }: Encounter): Phrase {
  const [stage, match] = [state.stages[fixture.stage], fixture.series && findFixture(state, fixture.id)];
  return stage && match ? fixtureTitle(state.competition.setup.stages, stage, match.fixture) : fixture.title;
}

function headline({ data, winners, say }: Story): Sentences {
  const [winner, second] = winners;
  const event = isolated(data.state.competition.setup.name);
  if (winner === undefined || second !== undefined) return [event];
  return [say('headline', { winner: isolated(plainName(data, winner)), event })];
}

function opening(story: Story): Sentences {
  const { data, host, winners, language, say } = story;
  const { setup } = data.state.competition;
  const { name, date } = setup;
  const [imported, forTeams] = [isImported(setup), isForTeams(setup)];
  const results = data.state.matches.flatMap(({ result }) => (isPlayed(result) ? result : []));
  const days = daysOfPlay(data.state).toSorted();
  const [first = date, last = first] = [days[0], days.at(-1)];
  // An event may run past midnight. One that lasts longer is given no day.
  const isOneDay = !imported && last <= daysAfter(first, 1);
  const values = {
    event: isolated(name),
    when: isOneDay ? ` ${say('on', { day: longDay([first, date].sort()[1] ?? date, language) })}` : '',
    winner: namesOf(story, winners),
  };
  const field = [...whoPlayed(data.state)];
  const clubs = new Set(
    field.flatMap((id) => peopleOf(data, id)).flatMap(({ club }) => (club === null ? [] : nameKey(club))),
  );
  const goals = results.reduce((sum, { score }) => sum + score.goals.home + score.goals.away, 0);
  const entrants = say(`entrants.${setup.playedBy.kind}`, { count: field.length });
  return [
    say(winners.length === 1 ? 'won' : winners.length > 1 ? 'shared' : 'noWinner', values),
    field.length > 0 &&
      say('field', {
        entrants: clubs.size > 1 && !forTeams ? say('fromClubs', { entrants, clubs: clubs.size }) : entrants,
        matches: say('matches', { count: results.length }),
        goals: say('goals', { count: goals }),
      }),
    host.name !== '' && !imported && say('host', { club: isolated(host.name) }),
  ];
}

function decision(story: Story): Sentences {
  const { data, final, tables, winners, places, language, say, mention } = story;
  const on = (place: number): EntrantId[] => places.flatMap((one) => (one.place === place ? one.entrant.id : []));
  const placed = (place: number): string | false =>
    on(place).length > 0 &&
    say(on(place).length > 1 ? 'placeShared' : 'place', { place: ordinal(place), names: namesOf(story, on(place)) });
  if (final) {
    const values = { winner: mention(final.own), loser: mention(final.opponent), score: scoreOf(story, final) };
    return [say(final.score ? 'final' : 'finalNotPlayed', values), placed(PODIUM)];
  }
  const last = tables.findLast(
    ({ rows }) => winners.length === 1 && rows.some(({ entrant }) => entrant.id === winners[0]),
  );
  const [first, second] = last?.rows ?? [];
  const isOnlyTable = tables.filter(({ stage }) => stage === last?.stage).length === 1;
  if (
    !first ||
    !second ||
    !isOnlyTable ||
    first.entrant.id !== winners[0] ||
    on(2).length !== 1 ||
    on(2)[0] !== second.entrant.id
  )
    return [placed(2), placed(PODIUM)];
  const values = {
    winner: isolated(nameOf(data, first.entrant.id)),
    second: mention(second.entrant.id),
    points: say('points', { count: first.points }),
  };
  const { placedBy } = first;
  return [
    first.points === second.points && placedBy && placedBy !== 'shared'
      ? say('tableLevel', { ...values, rule: translate(language, `tournament:tiebreak.${placedBy}`) })
      : say('table', { ...values, other: second.points }),
    placed(PODIUM),
  ];
}

function theWayThere(story: Story): Sentences {
  const { data, way, final, tables, winners, say, mention } = story;
  const [id = 0] = winners;
  const played = way.filter(({ score }) => score);
  if (played.length < 2) return [];
  const winner = mention(id);
  const count = (wanted: Encounter['outcome']): number => played.filter(({ outcome }) => outcome === wanted).length;
  const sum = (side: 'home' | 'away'): number => played.reduce((all, { score }) => all + (score?.goals[side] ?? 0), 0);
  const goals = pairText({ home: sum('home'), away: sum('away') });
  const earlier = tables.flatMap(({ name, rows, stage }) => {
    const row = rows.find(({ entrant }) => entrant.id === id);
    return row && stage !== way.at(-1)?.fixture.stage ? say('inTable', { place: ordinal(row.rank), table: name }) : [];
  });
  const wins = way
    .filter(({ fixture }) => isDeciding(fixture))
    .filter(
      (one) =>
        one !== final && one.outcome === 'won' && one.score && !data.state.stages[one.fixture.stage]?.format.hasTable,
    )
    .slice(-MOST_NAMED)
    .map((one) =>
      say('beaten', { name: mention(one.opponent), score: scoreOf(story, one), round: roundOf(story, one) }),
    );
  const record = (['won', 'drawn', 'lost'] as const).flatMap((outcome) =>
    count(outcome) > 0 ? say(`record.${outcome}`, { count: count(outcome) }) : [],
  );
  return [
    earlier.length > 0 && say('earlier', { winner, places: together(story, earlier) }),
    wins.length > 0 && say('way', { count: wins.length, opponents: together(story, wins) }),
    count('won') === played.length
      ? say(played.length === 2 ? 'record.both' : 'record.perfect', { winner, matches: played.length, goals })
      : say('record.mixed', { winner, record: together(story, record), goals }),
  ];
}

function upset(story: Story): Sentences {
  const found = biggestUpset(story.data, story.fixtures);
  if (!found) return [];
  const { say, mention } = story;
  const [own, other] = found.figures;
  return [
    say(`upset.${found.by}`, {
      winner: mention(found.own),
      loser: mention(found.opponent),
      own,
      other,
      score: scoreOf(story, found),
      round: roundOf(story, found),
    }),
  ];
}

const otherPrizes = (story: Story): Sentences =>
  story.prizes.map(
    ({ kind, name, winners }) =>
      kind !== 'place' &&
      story.say(`prize.${kind}`, {
        prize: isolated(inWords(name, story.language)),
        names: namesOf(
          story,
          winners.map(({ entrant }) => entrant.id),
        ),
      }),
  );

/** Lists the members' places. It is left out if no guests played, since the whole report is then about members. */
function members(story: Story): Sentences {
  const { data, host, places, say } = story;
  const ours = placesEarned(story).filter(({ entrant }) => detailsIn(data, entrant.id).isOurs);
  if (ours.length === 0 || !places.some(({ entrant }) => peopleOf(data, entrant.id).some(({ guest }) => guest)))
    return [];
  const named = ours
    .slice(0, MOST_NAMED)
    .map(({ place, entrant }) =>
      say('memberPlace', { name: isolated(plainName(data, entrant.id)), place: ordinal(place) }),
    );
  const values = { club: isolated(host.name), count: ours.length, places: together(story, named) };
  return [say(`${host.name ? 'members' : 'hosts'}.${ours.length > MOST_NAMED ? 'best' : 'all'}`, values)];
}

function storyOf(finish: FinalOutcome, language: Language): Story {
  const { data, places } = finish;
  const fixtures = fixturePage(data).rounds.flatMap((round) => round.fixtures);
  const winners = places.flatMap(({ place, entrant }) => (place === 1 ? entrant.id : []));
  const way = winners.length === 1 ? encountersOf(fixtures, winners[0] ?? 0) : [];
  const last = way.at(-1);
  const isFinal =
    last?.outcome === 'won' &&
    !data.state.stages[last.fixture.stage]?.format.hasTable &&
    places.some(({ place, entrant }) => place === 2 && entrant.id === last.opponent);
  const context = isForPairs(data.state.competition.setup) ? 'pair' : '';
  const mentioned = new Set<EntrantId>();
  return {
    ...finish,
    fixtures,
    tables: tableViews(data),
    winners,
    way,
    final: isFinal ? last : undefined,
    language,
    // A club's "e. V." at the end of a sentence brings its own full stop.
    say: (key, values) => translate(language, `article:${key}`, { ...values, context }).replace(/(?<!\.)\.\.$/, '.'),
    mention(id) {
      const [name, { club }] = [plainName(data, id), detailsIn(data, id)];
      const isFirst = mentioned.size < mentioned.add(id).size;
      return isFirst && club && !isSameName(club, name)
        ? `${isolated(name)} (${isolated(club)})`
        : isolated(nameOf(data, id));
    },
  };
}

function written(finish: FinalOutcome, language: Language): string[] {
  const story = storyOf(finish, language);
  return [headline, opening, decision, theWayThere, upset, otherPrizes, members]
    .map((paragraph) => paragraph(story).filter(Boolean).join(' '))
    .filter(Boolean);
}

/** `edited` is the text as the user has changed it, which replaces the generated one. */
export function reportShapes(finish: FinalOutcome, language: Language, edited?: string): Shapes {
  const paragraphs = edited?.trim().split(/\s*\n\s*\n/) ?? written(finish, language);
  return {
    ...tabulate(paragraphs, [{ key: 'text', header: wordsIn(language).titles.report, value: (text) => text }]),
    blocks: () => [{ kind: 'prose', lines: paragraphs }],
    prose: () => paragraphs.join('\n\n'),
  };
}
