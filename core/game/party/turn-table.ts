import type { World } from '@dimforge/rapier3d-compat';
import { bySide, type Level, SIDES, type Side } from '../../vocabulary.ts';
import type { Controller } from '../match/driver.ts';
import { createMatch } from '../match/match.ts';
import type { Match } from '../match/match-types.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';
import { SKILLS } from '../opponent/ladder.ts';
import { createOpponent } from '../opponent/opponent.ts';
import { type AttemptOutcome, RESULTS } from '../practice/exercise.ts';
import { type PracticeStatus, PracticeTable } from '../practice/practice-table.ts';
import type { Help } from '../rules/settings.ts';
import { CENTRE_SPOT } from '../table/dimensions.ts';
import { distance, type Ring } from '../table/space.ts';
import { ringsOf, type Station } from './stations.ts';
import type { PartyTask } from './task.ts';
import type { TurnPoints } from './turn.ts';

export interface TurnOptions {
  readonly task: PartyTask;
  readonly starter: Side;
  readonly help: Help;
  /** A duel that has begun. */
  readonly resume?: MatchSnapshot;
  /** Whether the duel's two people pass one device between them. A computer then defends for both. */
  isPassed(): boolean;
  onRings?(rings: readonly Ring[]): void;
  /** Called as soon as the turn is decided. A duel has no outcome but its score. */
  onResult(points: TurnPoints, outcome: AttemptOutcome | null, match: Match): void;
  /** Called once the table has shown the result, and its replay is complete. */
  onEnd(match: Match): void;
}

/** The match of one turn, and what runs beside it. */
export interface TurnTable {
  start(world: World): Match;
  readonly controllers: readonly Controller[];
}

/** He defends for whoever has handed the device on. */
const STAND_IN: Level = 'beginner';

/** A computer who only defends, and gives no foul away in someone else's name. */
const defender = (side: Side, level: Level, seed: number): Controller =>
  createOpponent({ side, level: { ...SKILLS[level], lapses: 0 }, seed });

function kickTable(station: Station, { task: { seed }, help, onRings, onResult, onEnd }: TurnOptions): TurnTable {
  return {
    controllers: station.keeper ? [defender('away', station.keeper, seed)] : [],
    start(world) {
      const onChange = ({ results: [outcome], ring, over }: PracticeStatus): void => {
        const rings = ring ? ringsOf(ring, station) : [];
        if (over) onEnd(table);
        else if (!outcome) onRings?.(rings);
        else {
          const hit = rings.filter((each) => distance(table.view().ball.position, each) <= each.radius);
          onResult({ home: RESULTS[outcome] ? hit.length || station.points : 0, away: 0 }, outcome, table);
        }
      };
      const course = [{ exercise: station.exercise, attempts: 1, untilPassed: false }];
      const table: Match = new PracticeTable({ world, course, help, seed, onChange });
      return table;
    },
  };
}

function duelTable(seconds: number, options: TurnOptions): TurnTable {
  const { task, starter, help, resume, isPassed, onResult, onEnd } = options;
  const standIns = SIDES.map((side): Controller => {
    const standIn = defender(side, STAND_IN, task.seed);
    // He would say at once that he is ready, and cut the goal's picture short.
    return (match, events) =>
      void (isPassed() && !events.some(({ type }) => type === 'goal') && standIn(match, events));
  });
  const judge: Controller = (match, events) => {
    const ends = events.some(({ type }) => type === 'full-time');
    if (ends || events.some(({ type }) => type === 'goal')) onResult(match.view().score, null, match);
    if (ends) onEnd(match);
  };
  const settings = { toFirstGoal: true, halfSeconds: seconds, shotClockSeconds: null, help: bySide(() => help) };
  return {
    controllers: [...standIns, judge],
    start(world) {
      const match = createMatch({ world, settings, seed: task.seed, resume });
      if (!resume) match.setUp({ side: starter, at: CENTRE_SPOT });
      return match;
    },
  };
}

/** A kick is one attempt at the practice table, and a duel is a match to the first goal. */
export const tableFor = (options: TurnOptions): TurnTable =>
  options.task.name === 'duel' ? duelTable(options.task.seconds, options) : kickTable(options.task.station, options);
