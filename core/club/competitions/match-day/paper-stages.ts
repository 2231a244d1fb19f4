import type { Random } from '../../../random.ts';
import { dayIn, momentIn, movedToDay } from '../../../time-zone.ts';
import { SIDES } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import type { Today } from '../day-of-play.ts';
import type { Entrant } from '../entrant.ts';
import { withAPlace } from '../entry-list.ts';
import { feedsOf } from '../formats/feeds.ts';
import { isOut } from '../presence.ts';
import { type DayTimes, daysOf, dayTimesOf, MINUTE_MS, playingMs } from '../schedule.ts';
import { isForTeams } from '../setup.ts';
import { type FixtureState, hasEnteredResult, isAtTable, isEntrant, winningSide } from '../state/fixture-state.ts';
import { peopleAt } from '../state/players.ts';
import { longestToCome, matchesToCome } from '../state/series.ts';
import type { State } from '../state/state.ts';
import { FEWEST_LENGTHS, matchLengths, peopleIn, tablesInUse, WAITING_FACTOR } from './estimate.ts';
import { evenlyShared } from './group-tables.ts';
import { type PaperMatch, type PaperRound, type PaperStage, spread } from './play-through.ts';
import { type RoundAhead, type StageAhead, stagesAhead } from './rounds-ahead.ts';

/** What is left of a competition, as it is played through on paper. */

export interface PaperPlan extends Today {
  readonly times: DayTimes;
  /** The lengths of all matches in the hall so far. */
  readonly lengths: readonly number[];
  /** Only where competitions wait for each other's players is it followed who plays whom. */
  readonly followsPeople: boolean;
  readonly random: Random;
}

export const minutesUntil = ({ times, now }: Pick<PaperPlan, 'times' | 'now'>, moment: number): number =>
  playingMs({ ...times, start: null }, now, moment) / MINUTE_MS;

/** A day without a start is taken to start at this time of day. Nobody waits for today's start once there are results. */
function openingOf(state: State, day: string, plan: PaperPlan): number {
  const [{ setup }, { now, zone }] = [state.competition, plan];
  const today = dayIn(zone, now);
  if (day < today || (day === today && state.matches.some(hasEnteredResult))) return 0;
  const start = daysOf(setup).find(({ date }) => date === day)?.start ?? setup.schedule.start;
  return minutesUntil(plan, start ? momentIn(zone, day, start) : movedToDay(zone, now, day));
}

const peopleOf = (entrant?: Entrant): PlayerId[] => entrant?.players.filter((id) => id !== null) ?? [];

/** Who will probably play in a stage, the likeliest first. Before its draw that goes by the tables so far. */
function fieldOf(state: State, { stage: { stage, draw, fixtures }, size }: StageAhead): Entrant[] {
  if (draw) {
    const beaten = new Set(
      fixtures.flatMap((match) =>
        match.fixture.stakes && winningSide(match) ? [match[winningSide(match) === 'home' ? 'away' : 'home']] : [],
      ),
    );
    const field = draw.groups
      .flat()
      .flatMap((id) => state.entrants.get(id) ?? [])
      .filter((one) => !isOut(one));
    return field.sort((a, b) => Number(beaten.has(a.id)) - Number(beaten.has(b.id)));
  }
  const rows = state.stages
    .findLast(({ tables }) => tables.length > 0)
    ?.tables.flat()
    .sort((a, b) => a.rank - b.rank);
  const ranked = rows?.flatMap(({ id }) => state.entrants.get(id) ?? []) ?? withAPlace(state.competition);
  return (stage.feed?.take === 'rest' ? ranked.toReversed() : ranked).slice(0, size);
}

/** The longest series of a round takes as long as is to be expected of it. The others take whole matches. */
const seriesLength = (open: readonly FixtureState[], match: FixtureState, turn: number): number =>
  !match.series
    ? 1
    : match === open.find(({ series }) => series)
      ? longestToCome(open)
      : Math.floor(matchesToCome(match) + spread(turn));

/** A side that is not known yet is played by one of the likeliest. */
function matchesIn(
  state: State,
  { open, unpaired }: RoundAhead,
  isDrawn: boolean,
  field: readonly Entrant[],
  random: Random,
): PaperMatch[] {
  const known = new Set(isDrawn ? open.flatMap(({ home, away }) => [home, away]) : []);
  const spare = random.shuffled(field.filter(({ id }) => !known.has(id)).slice(0, 2 * (open.length + unpaired)));
  const standIn = (): PlayerId[] => peopleOf(spare.pop());
  const paired = open.map((match, turn) => {
    const people = SIDES.flatMap((side) => {
      const holder = match[side];
      if (field.length === 0 || !isEntrant(holder)) return standIn();
      return isDrawn
        ? peopleOf(state.entrants.get(holder))
        : match.fixture.stakes
          ? standIn()
          : peopleOf(field[holder - 1]);
    });
    return { people, matches: seriesLength(open, match, turn) };
  });
  return [...paired, ...Array.from({ length: unpaired }, () => ({ people: [...standIn(), ...standIn()], matches: 1 }))];
}

/** `rounds` is told which round on paper stands for which. */
export function paperStages(state: State, plan: PaperPlan, rounds: Map<RoundAhead, PaperRound>): PaperStage[] {
  const [{ setup, entrants }, { now, zone, random }] = [state.competition, plan];
  const { tables, reserved, matchMinutes, groupTables, referees } = setup.hall;
  const days = new Set(stagesAhead(state).flatMap((stage) => stage.rounds.map(({ day }) => day))).add(setup.date);
  const openings = new Map([...days].map((day) => [day, openingOf(state, day, plan)]));
  const followsPeople = plan.followsPeople && !isForTeams(setup);
  const competition = {
    most: tablesInUse(setup.hall, peopleIn(state)),
    reserved: reserved ? reserved.to - reserved.from + 1 : 0,
    opensAt: openings.get(setup.date) ?? 0,
    referees: followsPeople && referees ? entrants.filter((one) => !isOut(one)).flatMap(peopleOf) : [],
  };
  const seen = [matchLengths(state, zone), plan.lengths].find(({ length }) => length >= FEWEST_LENGTHS);
  const [times, today] = [dayTimesOf(setup, zone), dayIn(zone, now)];
  const stages: PaperStage[] = [];
  for (const ahead of stagesAhead(state)) {
    const { format, draw, stage } = ahead.stage;
    const own =
      groupTables && format.groups > 1 ? Math.floor(evenlyShared(tables.length, format.groups)) : tables.length;
    const widest = Math.max(0, ...ahead.rounds.map(({ wide }) => wide));
    const field = followsPeople ? fieldOf(state, ahead) : [];
    const onPaper = (round: RoundAhead): PaperRound => {
      const opensAt = openings.get(round.day) ?? 0;
      const [waiting, underWay]: [PaperMatch[], PaperRound['underWay'][number][]] = [[], []];
      for (const [at, one] of matchesIn(state, round, draw !== null, field, random).entries()) {
        const match = round.open[at];
        if (!match || !isAtTable(match)) {
          waiting.push(one);
          continue;
        }
        const spent = playingMs(times, match.fixture.call?.at ?? now, now) / MINUTE_MS;
        const people = followsPeople ? peopleAt(state, match) : [];
        underWay.push({ ...one, people, spent: opensAt > 0 && round.day <= today ? -opensAt : spent });
      }
      const paper = {
        waiting,
        underWay,
        opensAt,
        wide: Math.max(1, Math.min(own, format.allMeet ? widest : round.wide)),
      };
      rounds.set(round, paper);
      return paper;
    };
    // The wait for a round's last match follows from uneven lengths, and the wait for a group's players from following them.
    const factor = competition.most > 1 && (!seen || (format.allMeet && !followsPeople)) ? WAITING_FACTOR : 1;
    stages.push({
      competition,
      overlaps: format.allMeet,
      feeders: feedsOf(stage).flatMap(({ from }) => stages[from] ?? []),
      rounds: ahead.rounds.map(onPaper),
      lengths: (seen ?? [matchMinutes]).map((minutes) => minutes * factor),
    });
  }
  return stages;
}
