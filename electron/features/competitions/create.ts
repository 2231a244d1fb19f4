import type { NewCompetition, TypedEntry } from '../../../core/api/competitions.ts';
import type { Entry } from '../../../core/club/competitions/changes/entries.ts';
import { openEntryList } from '../../../core/club/competitions/changes/entry-list.ts';
import { openCompetition } from '../../../core/club/competitions/changes/setup.ts';
import { presetFormat } from '../../../core/club/competitions/presets.ts';
import { withRules } from '../../../core/club/competitions/rules.ts';
import type { Setup } from '../../../core/club/competitions/setup.ts';
import { checkStages } from '../../../core/club/competitions/setup.ts';
import { checkedName, type Person, type PlayerId } from '../../../core/club/people/player.ts';
import { calendarDay } from '../../../core/notation.ts';
import { readableSeed } from '../../../core/random.ts';
import { dataOf, loadRatedPlayers } from '../../../db/competitions/competition-data.ts';
import { insertCompetition } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import { ensurePlayers, refuseErased } from '../../../db/players.ts';
import { ensurePeople } from '../players/ensure.ts';
import { applyOrRefuse } from './apply.ts';

export const freshSeed = (): number => readableSeed(Math.random());

/** Finds a name among the club's players, or adds it. */
const playerIdOf = (db: Db, player: PlayerId | string): PlayerId =>
  typeof player === 'string' ? (ensurePlayers(db, [player])[0]?.id ?? 0) : player;

export const lineUpOf = (db: Db, players: readonly (PlayerId | string | null)[]): (PlayerId | null)[] =>
  players.map((player) => (player === null ? null : playerIdOf(db, player)));

export function entriesOf(db: Db, entrants: readonly TypedEntry[], now: number): Entry[] {
  const people = entrants.flatMap((entry): Person | [] =>
    typeof entry === 'string'
      ? { name: entry }
      : typeof entry === 'number' || 'players' in entry || 'pair' in entry
        ? []
        : entry,
  );
  const found = ensurePeople(db, people, { now }).values();
  const entries = entrants.map((entry): Entry => {
    if (typeof entry === 'number') return entry;
    if (typeof entry === 'object' && 'pair' in entry)
      return { name: null, players: entry.pair.map((one) => playerIdOf(db, one)) };
    const isTeam = typeof entry === 'object' && 'players' in entry;
    return isTeam ? { name: entry.name, players: lineUpOf(db, entry.players) } : (found.next().value?.id ?? 0);
  });
  refuseErased(db, playersEntered(entries));
  return entries;
}

export const playersEntered = (entries: readonly Entry[]): (PlayerId | null)[] =>
  entries.flatMap((entry) => (typeof entry === 'number' ? entry : entry.players));

type ChosenFormat = Pick<Setup, 'stages' | 'rules' | 'teamSize' | 'hall'>;

export function chosenFormat(
  choice: Pick<NewCompetition, keyof ChosenFormat | 'preset'>,
  entrants: number,
): ChosenFormat {
  const preset = presetFormat(choice.preset, entrants);
  const stages = choice.stages ?? preset.stages;
  checkStages(stages);
  const teamSize = choice.teamSize ?? (choice.preset === 'teams' ? 4 : null);
  return { stages, rules: withRules(preset.rules, choice.rules), teamSize, hall: choice.hall };
}

export function createCompetition(db: Db, request: NewCompetition, now: number): number {
  const { name, date = calendarDay(now), seed = freshSeed(), seeding, ruleSet } = request;
  const { entryTerms, clubsApart, holdDraws, onePrizeEach, schedule } = request;
  const entrants = entriesOf(db, request.entrants, now);
  const empty = insertCompetition(db, {
    name: checkedName(name),
    date,
    seed,
    seeding,
    ruleSet,
    imported: false,
    ...(request.doubles && { doubles: true }),
    onePrizeEach,
    entryTerms,
    preset: entryTerms && !request.stages ? request.preset : null,
    clubsApart,
    holdDraws,
    schedule,
    ...chosenFormat(request, entrants.length),
  });
  const change = (entryTerms ? openEntryList : openCompetition)(
    empty,
    entrants,
    loadRatedPlayers(db, playersEntered(entrants), request.doubles),
  );
  applyOrRefuse(db, dataOf(db, empty), change, { now });
  return empty.id;
}
