import type { Translated } from '../../language.ts';
import { bySide, type Side } from '../../vocabulary.ts';
import { type Absence, type EntrantId, type FixtureId, isPlayed, needsWinner } from '../competition.ts';
import { playerOf, playerOn } from '../match-day/floor.ts';
import { type FixtureState, isEntrant, winningSide } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';
import { say, scoreText, teamScoreText, WALKOVER } from '../wording.ts';
import { fixtureTitle } from './labels.ts';
import { nameOf, type Sheet } from './sheet.ts';
import type { FixtureStatus, FixtureView, SideView } from './types.ts';

const BYE = say('Bye', 'Freilos');
const NO_OPPONENT_YET = say('No opponent yet', 'Noch kein Gegner');
const NOBODY = say('Nobody', 'Niemand');

/** Where a stage's fixtures are found by id, with their numbers. */
type Index = ReadonlyMap<FixtureId, { readonly state: FixtureState; readonly number: number | null }>;

const indexes = new WeakMap<readonly FixtureState[], Index>();

function indexOf({ fixtures, playOffs }: Pick<StageState, 'fixtures' | 'playOffs'>): Index {
  const known = indexes.get(fixtures);
  if (known) return known;
  let count = 0;
  const inOrder = [...fixtures.toSorted((a, b) => a.fixture.round - b.fixture.round), ...playOffs];
  const index = new Map(
    inOrder.map((state) => [state.fixture.id, { state, number: state.status === 'bye' ? null : ++count }]),
  );
  indexes.set(fixtures, index);
  return index;
}

function sourceOf({ fixture }: FixtureState, side: Side): SideView['source'] {
  const slot = fixture[side];
  if (slot === null || isEntrant(slot)) return null;
  return 'winnerOf' in slot
    ? { fixtureId: slot.winnerOf, takes: 'winner' }
    : { fixtureId: slot.loserOf, takes: 'loser' };
}

/** Looks through byes to the match that will really tell. */
function sourceLabel(index: Index, source: SideView['source']): Translated {
  const feeder = source && index.get(source.fixtureId);
  if (!source || !feeder) return NOBODY;
  const { state, number } = feeder;
  if (number === null) return sourceLabel(index, sourceOf(state, winningSide(state) ?? 'home'));
  return source.takes === 'winner'
    ? say(`Winner of match ${number}`, `Sieger aus Spiel ${number}`)
    : say(`Loser of match ${number}`, `Verlierer aus Spiel ${number}`);
}

function statusOf(state: FixtureState, { annulled }: StageState): FixtureStatus {
  const { fixture, status, home, away, games } = state;
  const isAnnulled = annulled.size > 0 && [home, away].some((seat) => isEntrant(seat) && annulled.has(seat));
  if (isAnnulled) return 'annulled';
  if (status === 'unneeded') return 'waiting';
  const isCalled = fixture.call !== undefined || games.some((game) => game.fixture.call || game.status === 'played');
  return status === 'ready' && isCalled ? 'called' : status;
}

function absenceOf({ status, outcome }: FixtureState): Absence | null {
  if (status !== 'walkover' || outcome === 'draw') return null;
  return outcome === 'home' ? 'away' : outcome === 'away' ? 'home' : 'both';
}

function scoreOf({ result, gamePoints, games, goals, status }: FixtureState): Pick<FixtureView, 'score' | 'scoreText'> {
  if (isPlayed(result)) return { score: result.score, scoreText: scoreText(result.score) };
  if (gamePoints && games.some((game) => game.result)) {
    return {
      score: { goals, decider: 'regular-time', shootOut: null },
      scoreText: say(teamScoreText(gamePoints, goals)),
    };
  }
  return { score: null, scoreText: status === 'walkover' ? WALKOVER : null };
}

/** Who holds a side. A game of teams names its player, or nobody where the line-up has a gap. */
export function holderOf(sheet: Sheet, state: FixtureState, side: Side): Pick<SideView, 'name' | 'player' | 'label'> {
  const { fixture, result, [side]: seat } = state;
  const isMeeting = sheet.state.competition.setup.teamSize !== null && !fixture.game && fixture.section !== 'play-off';
  const onRecord = isPlayed(result) ? sheet.matchPlayers.get(result.matchId)?.[side] : undefined;
  const player = isMeeting ? null : (sheet.roster.get(onRecord ?? playerOn(sheet.state, state, side) ?? 0) ?? null);
  const name = isMeeting && isEntrant(seat) ? nameOf(sheet, seat) : (player?.name ?? null);
  return { name, player, label: name === null ? NOBODY : say(name) };
}

function seedIn({ stage, draw }: StageState, id: EntrantId): number | null {
  const at = stage.draw === 'seeded' ? (draw?.qualifiers.findIndex(({ entrant }) => entrant === id) ?? -1) : -1;
  return at < 0 ? null : at + 1;
}

/** A stage that is not drawn yet. Its entrants are only seeds, which `standIn` labels. */
interface Preview {
  readonly stage: StageState;
  standIn(seed: number): Translated;
}

function sideView(sheet: Sheet, stage: StageState, state: FixtureState, side: Side, preview?: Preview): SideView {
  const { fixture, [side]: seat } = state;
  const source = sourceOf(state, side);
  const empty = { entrantId: null, name: null, player: null, source, seed: null };
  if (seat === 'bye') return { ...empty, label: fixture.waiting ? NO_OPPONENT_YET : BYE };
  if (seat === 'out') return { ...empty, label: NOBODY };
  if (seat === 'unknown') return { ...empty, label: sourceLabel(indexOf(stage), source) };
  if (preview) return { ...empty, label: preview.standIn(seat) };
  return {
    entrantId: seat,
    ...holderOf(sheet, state, side),
    source,
    seed: fixture.stakes ? seedIn(stage, seat) : null,
  };
}

export function viewFixture(sheet: Sheet, state: FixtureState, preview?: Preview): FixtureView {
  const { competition, stages } = sheet.state;
  const { fixture, result, games } = state;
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
    title: fixtureTitle(competition.setup.stages, { ...entry?.state.fixture, ...fixture }),
    status: preview && state.status === 'ready' ? 'waiting' : statusOf(state, stage),
    needsWinner: needsWinner(fixture),
    ...bySide((side) => sideView(sheet, stage, state, side, preview)),
    ...scoreOf(state),
    gamePoints: state.gamePoints,
    absent: absenceOf(state),
    winner: winningSide(state),
    fouls: state.fouls,
    matchId: isPlayed(result) ? result.matchId : null,
    table: fixture.call?.table ?? null,
    referee: sheet.roster.get(playerOf(sheet.state, fixture.call?.referee) ?? 0) ?? null,
    date: fixture.date ?? null,
    games: games.map((game) => viewFixture(sheet, game)),
  };
}
