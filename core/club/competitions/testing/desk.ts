import { createRandom } from '../../../random.ts';
import { carryOut } from '../changes/carry-out.ts';
import { decideTie } from '../changes/draws.ts';
import { markEntries } from '../changes/entry-list.ts';
import { enterResult } from '../changes/results.ts';
import { emptyCompetition, openCompetition } from '../changes/setup.ts';
import { awayPlayers } from '../presence.ts';
import { DEFAULT_RULES, withRules } from '../rules.ts';
import { setupSchema } from '../setup.ts';
import { needsWinner } from '../state/fixture-state.ts';
import { stateOf } from '../state/state.ts';

const playersById = new Map(
  Array.from({ length: 400 }, (_, at) => [at + 1, { id: at + 1, name: `P${at + 1}`, computer: null, categories: [] }]),
);

export const rated = { playersById, ratingOf: () => 1500 };

export function randomScore(random, mustHaveWinner) {
  const goals = { home: random.integer(0, 3), away: random.integer(0, 3) };
  if (!mustHaveWinner || goals.home !== goals.away) return { goals, decider: 'regular-time', shootOut: null };
  return { goals, decider: 'shoot-out', shootOut: random.next() < 0.5 ? { home: 4, away: 3 } : { home: 3, away: 4 } };
}

/** A competition in memory, changed in the same steps as a stored one. */
export class Desk {
  now = Date.UTC(2030, 0, 10, 12);

  constructor({
    size,
    stages,
    seed = 1,
    playedBy = { kind: 'person' },
    tables = 0,
    rules = {},
    clubOf = () => null,
    hall = {},
    ...more
  }) {
    const setup = {
      name: 'Cup',
      date: '2030-01-10',
      origin: { kind: 'drawn' },
      seed,
      seeding: 'listed',
      playedBy,
      stages,
      ...more,
    };
    this.playersById = new Map(
      [...playersById].map(([id, player]) => [id, { ...player, club: clubOf(id), guest: true }]),
    );
    this.random = createRandom(seed);
    this.competition = emptyCompetition(
      1,
      setupSchema.parse({
        ...setup,
        hall: { tables: Array(tables).fill('real'), ...hall },
        rules: withRules(DEFAULT_RULES, rules),
      }),
    );
    this.apply(
      openCompetition(
        this.competition,
        Array.from({ length: size }, (_, at) => this.entry(at)),
        { ...rated, playersById: this.playersById },
      ),
    );
  }

  entry(at) {
    const { size } = this.competition.setup.playedBy;
    return size
      ? {
          kind: 'team',
          teamName: `T${at}`,
          players: Array.from({ length: size }, (_, member) => at * size + member + 1),
        }
      : { kind: 'person', players: [at + 1] };
  }

  get state() {
    return stateOf(this.competition);
  }

  get data() {
    return {
      state: this.state,
      playersById: this.playersById,
      zone: 'UTC',
      matchPlayers: new Map(),
    };
  }

  apply(change, consent = { agreed: 'all' }) {
    this.competition = carryOut(this.data, change, this.data, ++this.now, consent);
  }

  enter(match, score = randomScore(this.random, needsWinner(match)), consent = undefined) {
    this.apply(
      enterResult(this.data, match.fixture.id, { matchId: this.now, score, fouls: { home: 0, away: 0 }, at: this.now }),
      consent,
    );
  }

  pick(items) {
    return items[this.random.integer(0, items.length - 1)];
  }

  /** Plays one match or decides one tie; with tables, only called matches are played. */
  step() {
    const hasTables = this.competition.setup.hall.tables.length > 0;
    const ready = this.state.matches.filter(
      ({ status, fixture }) => status === 'ready' && (fixture.call || !hasTables),
    );
    if (ready.length > 0) return this.enter(this.pick(ready));
    const everyone = [...this.state.entrants.keys()];
    if (awayPlayers(this.state).size > 0) return this.apply(markEntries(this.data, everyone, { present: true }));
    const stage = this.state.stages.find(({ ties }) => ties.some(({ required }) => required));
    if (!stage) throw new Error('The competition is stuck.');
    this.apply(decideTie(this.data, stage.index, stage.ties[0].entrants, this.pick(['lots', 'play-off', 'by-hand'])));
  }

  finish() {
    while (!this.state.finished) this.step();
  }
}
