import { createRandom } from '../../random.ts';
import { carryOut } from '../changes/change.ts';
import { decideTie } from '../changes/draws.ts';
import { enterResult } from '../changes/results.ts';
import { emptyCompetition, openCompetition } from '../changes/setup.ts';
import { hallSchema, needsWinner } from '../competition.ts';
import { stagesSchema } from '../format.ts';
import { tendTables } from '../match-day/calling.ts';
import { DEFAULT_RULES, withRules } from '../rules.ts';
import { stateOf } from '../state/state.ts';

const roster = new Map(
  Array.from({ length: 400 }, (_, at) => [at + 1, { id: at + 1, name: `P${at + 1}`, computer: null }]),
);

export const register = { roster, ratingOf: () => 1500 };

export function randomScore(random, mustHaveWinner) {
  const goals = { home: random.integer(0, 3), away: random.integer(0, 3) };
  if (!mustHaveWinner || goals.home !== goals.away) return { goals, decider: 'regular-time', shootOut: null };
  return { goals, decider: 'shoot-out', shootOut: random.next() < 0.5 ? { home: 4, away: 3 } : { home: 3, away: 4 } };
}

/** A competition in memory, changed in the same steps as a stored one. */
export class Desk {
  now = 0;

  constructor({ size, stages, seed = 1, teamSize = null, tables = 0, rules = {} }) {
    const hall = hallSchema.parse({ tables: Array(tables).fill('real') });
    const setup = { name: 'Cup', seed, seeding: 'listed', teamSize, hall, stages: stagesSchema.parse(stages) };
    this.random = createRandom(seed);
    this.competition = emptyCompetition(1, { ...setup, rules: withRules(DEFAULT_RULES, rules) });
    this.apply(
      openCompetition(
        this.competition,
        Array.from({ length: size }, (_, at) => this.entry(at)),
        register,
      ),
    );
  }

  entry(at) {
    const size = this.competition.setup.teamSize;
    return size
      ? { name: `T${at}`, players: Array.from({ length: size }, (_, member) => at * size + member + 1) }
      : at + 1;
  }

  get state() {
    return stateOf(this.competition);
  }

  get sheet() {
    return { state: this.state, roster, elsewhere: new Map(), matchPlayers: new Map() };
  }

  apply(change, consent = { confirm: true }) {
    const settled = carryOut(this.sheet, change, ++this.now, consent);
    this.competition = tendTables(this.competition, settled, this.sheet, this.now);
  }

  enter({ fixture }, score = randomScore(this.random, needsWinner(fixture)), consent = undefined) {
    this.apply(
      enterResult(this.sheet, fixture.id, { matchId: this.now, score, fouls: { home: 0, away: 0 }, at: this.now }),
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
    const stage = this.state.stages.find(({ ties }) => ties.some(({ required }) => required));
    if (!stage) throw new Error('The competition is stuck.');
    this.apply(decideTie(this.sheet, stage.index, stage.ties[0].entrants, this.pick(['lots', 'play-off', 'by-hand'])));
  }

  finish() {
    while (!this.state.finished) this.step();
  }
}
