import { type Phrase, phrase } from '../../../text/phrase.ts';
import { bySide, type Side } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import { fateOf, whenOf } from '../calendar.ts';
import { type Absence, type FixtureId, isPlayed } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { startIn } from '../goals-of-start.ts';
import { isForTeams } from '../setup.ts';
import { isSeeded } from '../stage.ts';
import {
  type FixtureState,
  hasEnteredResult,
  isEntrant,
  isUnderWay,
  needsWinner,
  type SeriesStanding,
  sourceOf,
  winningSide,
} from '../state/fixture-state.ts';
import { playerOf, playersOn } from '../state/players.ts';
import type { StageState } from '../state/stage-state.ts';
import { pairText, scoreText } from '../wording.ts';
import { type CompetitionData, nameOf } from './competition-data.ts';
import { fixtureTitle, ordinal } from './labels.ts';
import type { Attending, FixtureSide, FixtureStatus, FixtureView, SeriesView } from './types.ts';

const NOBODY = phrase('tournament:side.nobody');

/** Where a stage's fixtures are found by id, with their numbers. */
type Index = ReadonlyMap<FixtureId, { readonly state: FixtureState; readonly number: number | null }>;

const indexes = new WeakMap<readonly FixtureState[], Index>();

function indexOf({ fixtures, playOffs }: Pick<StageState, 'fixtures' | 'playOffs'>): Index {
  const known = indexes.get(fixtures);
  if (known) return known;
  let count = 0;
  const inOrder = [...fixtures.toSorted((a, b) => a.fixture.round - b.fixture.round), ...playOffs];
  const index = new Map(
    inOrder.map((state) => {
      // The matches of a series share the number of its first.
      const number = state.status === 'bye' ? null : state.fixture.sequel ? count : ++count;
      return [state.fixture.id, { state, number }];
    }),
  );
  indexes.set(fixtures, index);
  return index;
}

/** Names the match whose winner or loser will take this side, skipping any byes on the way. */
function sourceLabel(index: Index, source: FixtureSide['source']): Phrase {
  const feeder = source && index.get(source.fixtureId);
  if (!source || !feeder) return NOBODY;
  const { state, number } = feeder;
  if (number === null) return sourceLabel(index, sourceOf(state, winningSide(state) ?? 'home'));
  return phrase(`tournament:side.${source.takes}`, { number });
}

/** "Best seed left", "2nd best left". */
const rankLabel = (rank: number): Phrase =>
  rank === 1 ? phrase('series:bestLeft') : phrase('series:rankLeft', { rank: ordinal(rank) });

function seriesView({ bestOf, replays, match, isReplay, wins, decides }: SeriesStanding): SeriesView {
  return {
    bestOf,
    match,
    wins,
    ...(replays && { replays }),
    ...(isReplay && { isReplay }),
    ...(decides && { decides }),
  };
}

function statusOf(state: FixtureState, { annulled }: StageState): FixtureStatus {
  const { fixture, status, home, away } = state;
  const isAnnulled = annulled.size > 0 && [home, away].some((holder) => isEntrant(holder) && annulled.has(holder));
  if (isAnnulled) return 'annulled';
  if (status === 'unneeded') return 'waiting';
  const isCalled = fixture.call !== undefined || isUnderWay(state);
  return status === 'ready' && isCalled ? 'called' : status;
}

function absenceOf({ status, outcome }: FixtureState): Absence | null {
  if (status !== 'walkover' || outcome === 'draw') return null;
  return outcome === 'home' ? 'away' : outcome === 'away' ? 'home' : 'both';
}

function scoreOf({ result, gamePoints, games, goals, status }: FixtureState): Pick<FixtureView, 'score' | 'scoreText'> {
  if (isPlayed(result)) return { score: result.score, scoreText: scoreText(result.score) };
  if (result?.goals && result.absent !== 'both') {
    const scoreText = phrase('imports:walkoverScore', { goals: pairText(goals) });
    return { score: { goals, decider: 'regular-time', shootOut: null }, scoreText };
  }
  if (gamePoints && games.some((game) => game.result)) {
    // As the federation writes a meeting of teams: 23:9 (57:40).
    const text = `${pairText(gamePoints)} (${pairText(goals)})`;
    return { score: { goals, decider: 'regular-time', shootOut: null }, scoreText: text };
  }
  return { score: null, scoreText: status === 'walkover' ? phrase('tournament:score.walkover') : null };
}

function attending({ playersById }: CompetitionData, id: PlayerId | null): Attending | null {
  const player = playersById.get(id ?? 0);
  return player ? { id: player.id, name: player.name, kit: player.kit, computer: player.computer } : null;
}

/** Who holds a side. A game of teams names its player, or nobody where the line-up has a gap. */
export function namesOnSide(
  data: CompetitionData,
  state: FixtureState,
  side: Side,
): Pick<FixtureSide, 'name' | 'players' | 'label'> {
  const { fixture, result, [side]: holder } = state;
  const isMeeting = isForTeams(data.state.competition.setup) && !fixture.game && fixture.section !== 'play-off';
  const onRecord = isPlayed(result) ? data.matchPlayers.get(result.matchId)?.[side] : undefined;
  const ids = isMeeting ? [] : (onRecord ?? playersOn(data.state, state, side));
  const players = ids.flatMap((id) => attending(data, id) ?? []);
  const name =
    isMeeting && isEntrant(holder) ? nameOf(data, holder) : players.map((one) => one.name).join(' / ') || null;
  return { name, players, label: name ?? NOBODY };
}

/** Those who were drawn by lot have none, unless later rounds are seeded afresh. */
function seedIn({ stage, format, draw }: StageState, id: EntrantId): number | null {
  const at = draw?.qualifiers.findIndex(({ entrant }) => entrant === id) ?? -1;
  return at >= 0 && (format.knockout?.reseeds || isSeeded(stage, at + 1)) ? at + 1 : null;
}

/** A stage that is not drawn yet. Its entrants are only seeds, which `standIn` labels. */
interface Preview {
  readonly stage: StageState;
  standIn(seed: number): Phrase;
}

function sideView(
  data: CompetitionData,
  stage: StageState,
  state: FixtureState,
  side: Side,
  preview?: Preview,
): FixtureSide {
  const { fixture, [side]: holder } = state;
  const source = sourceOf(state, side);
  const empty = { entrantId: null, name: null, players: [], source, seed: null };
  if (holder === 'bye')
    return {
      ...empty,
      label: phrase(`tournament:side.${fixture.givenUp ? 'nobody' : fixture.waiting ? 'noOpponent' : 'bye'}`),
    };
  if (holder === 'out') return { ...empty, label: NOBODY };
  if (holder === 'unknown')
    return { ...empty, label: state.ranks ? rankLabel(state.ranks[side]) : sourceLabel(indexOf(stage), source) };
  if (preview) return { ...empty, label: preview.standIn(holder) };
  return {
    entrantId: holder,
    ...(fixture.partners && { partnerId: fixture.partners[side] }),
    ...namesOnSide(data, state, side),
    source,
    seed: fixture.stakes ? seedIn(stage, holder) : null,
  };
}

export function viewFixture(data: CompetitionData, state: FixtureState, preview?: Preview): FixtureView {
  const { competition, stages } = data.state;
  const { fixture, result, games, series } = state;
  const stage = preview?.stage ?? stages[fixture.stage];
  if (!stage) throw new Error(`Fixture ${fixture.id} has no stage.`);
  // A game takes its number and its round's name from its meeting.
  const entry = indexOf(stage).get(fixture.game?.of ?? fixture.id);
  return {
    id: fixture.id,
    competitionId: competition.id,
    number: entry?.number ?? null,
    stage: fixture.stage,
    group: fixture.group,
    round: fixture.round,
    gameRound: fixture.game?.round ?? null,
    title: fixtureTitle(competition.setup.stages, stage, { ...entry?.state.fixture, ...fixture }, series),
    status: preview && state.status === 'ready' ? 'waiting' : statusOf(state, stage),
    needsWinner: needsWinner(state),
    ...bySide((side) => sideView(data, stage, state, side, preview)),
    start: preview ? null : startIn(data.state, state),
    ...scoreOf(state),
    gamePoints: state.gamePoints,
    absent: absenceOf(state),
    winner: winningSide(state),
    entered: hasEnteredResult(state),
    fouls: state.fouls,
    matchId: isPlayed(result) ? result.matchId : null,
    table: fixture.call?.table ?? null,
    referee: attending(data, playerOf(data.state, fixture.call?.referee)),
    fate: fateOf(data.state, state),
    ...(whenOf(data.state, state) ?? { date: null, time: null, venue: null }),
    postponed: fixture.postponedFrom === undefined ? null : { from: fixture.postponedFrom },
    games: games.map((game) => viewFixture(data, game)),
    ...(series && { series: seriesView(series) }),
  };
}
