import type { InputOf } from '../../core/api/contract.ts';
import type { CommandKind, FieldsOf, Sender } from '../../core/club/competitions/changes/command.ts';
import type { ChangeOutcome } from '../../core/club/competitions/changes/question.ts';
import { ABSENCES, TIE_METHODS } from '../../core/club/competitions/competition.ts';
import { lineUpSize } from '../../core/club/competitions/entrant.ts';
import { BYE_SHARES, WITHDRAWAL_RULES } from '../../core/club/competitions/rules.ts';
import { isForPairs, isForTeams, SEEDINGS } from '../../core/club/competitions/setup.ts';
import { DRAW_METHODS, type Feed } from '../../core/club/competitions/stage.ts';
import type { FixtureView } from '../../core/club/competitions/views/types.ts';
import type { Random } from '../../core/random.ts';
import { SIDES } from '../../core/vocabulary.ts';
import type { ScriptCaller, ScriptedFields } from '../../scripts/app/script-caller.ts';
import { atTables, type Snapshot } from './snapshot.ts';

export const CLUB_SIZE = 18;

type CommandAction = { [Kind in CommandKind]: { name: Kind; input: ScriptedFields<Kind> } }[CommandKind];

/** A command or a hand-over, with the fixtures whose result or table it is meant to change. */
export type WalkAction = (CommandAction | { name: 'handover.import'; input: InputOf<'handover.import'> }) & {
  readonly aimedAt?: readonly number[];
  /** For a hand-over, the competition as the deputy has it. */
  readonly handedIn?: Snapshot;
};

/** Both branches do the same, but the type check needs them apart to tell a call from a command. */
export const sendAction = (call: ScriptCaller, { name, input }: WalkAction, sender: Sender): Promise<ChangeOutcome> =>
  name === 'handover.import' ? call(name, { ...input, ...sender }) : call(name, { ...input, ...sender });

export const pick = <Item>(random: Random, items: readonly Item[]): Item | undefined =>
  items[random.integer(0, items.length - 1)];

const best = (from: number, perGroup: number, bestNext = 0): Feed => ({ take: 'best', from, perGroup, bestNext });

type Stages = NonNullable<InputOf<'competitions.create'>['stages']>;

const STAGES: readonly Stages[] = [
  [{ kind: 'round-robin' }],
  [{ kind: 'round-robin' }, { kind: 'knockout', places: 'third', feed: best(0, 2) }],
  [
    { kind: 'round-robin', groups: 2 },
    { kind: 'knockout', places: 'third', feed: best(0, 2) },
  ],
  [
    { kind: 'round-robin', groups: 3, draw: 'lot' },
    { kind: 'round-robin', feed: best(0, 1, 1) },
    { kind: 'knockout', feed: best(1, 2) },
  ],
  [{ kind: 'swiss', rounds: 3 }],
  [
    { kind: 'swiss', rounds: 2 },
    { kind: 'knockout', feed: best(0, 4) },
    { kind: 'knockout', feed: { take: 'rest', from: 0 } },
  ],
  [{ kind: 'knockout', places: 'all' }],
  [
    { kind: 'knockout', places: 'third' },
    { kind: 'knockout', feed: { take: 'rest', from: 0 } },
  ],
  [{ kind: 'double-knockout' }],
  [{ kind: 'open-evening', partners: true }],
  [{ kind: 'open-evening' }, { kind: 'knockout', feed: best(0, 2) }],
  [
    { kind: 'round-robin', groups: 2 },
    { kind: 'round-robin', feed: best(0, 2) },
    { kind: 'knockout', feed: best(1, 2) },
    { kind: 'knockout', feed: { take: 'rest', from: 0 }, moreFeeds: [{ take: 'rest', from: 1 }] },
  ],
  [
    { kind: 'swiss', rounds: 1 },
    { kind: 'knockout', feed: best(0, 4) },
    { kind: 'swiss', rounds: 2, feed: { take: 'rest', from: 1 }, moreFeeds: [{ take: 'rest', from: 0 }] },
  ],
];

const hallOf = (random: Random): FieldsOf<'matchDay.configure'>['hall'] => ({
  tables: Array(random.integer(0, 3)).fill('real'),
  referees: random.next() < 0.5,
  autoCall: random.next() < 0.9,
  sharesPlayers: true,
  groupTables: random.next() < 0.3,
});

/** Any format, for a few of the club's players; one time in six for teams of three, and as often for pairs. */
export function someCompetition(random: Random, name: string): InputOf<'competitions.create'> {
  const players = random.shuffled(Array.from({ length: CLUB_SIZE }, (_, at) => at + 1));
  const teams = Array.from({ length: random.integer(2, 3) }, (_, at) => ({
    name: `Team ${at + 1}`,
    players: players
      .slice(3 * at, 3 * at + random.integer(2, 3))
      .concat(random.next() < 0.5 ? players.slice(9 + 2 * at, 11 + 2 * at) : []),
  }));
  const stages = pick(random, STAGES);
  const pairs = Array.from({ length: random.integer(2, 5) }, (_, at) => ({
    pair: [players[2 * at] ?? 0, players[2 * at + 1] ?? 0] as [number, number],
  }));
  const kind = stages?.[0]?.kind === 'open-evening' ? 1 : random.next();
  const field =
    kind < 1 / 6
      ? { playedBy: { kind: 'team', size: 3 } as const, entrants: teams }
      : kind < 2 / 6
        ? { playedBy: { kind: 'pair' } as const, entrants: pairs }
        : { entrants: players.slice(0, random.integer(3, 8)) };
  return {
    name,
    date: '2030-01-10',
    ...field,
    stages,
    hall: hallOf(random),
    seeding: pick(random, SEEDINGS),
    holdDraws: random.next() < 0.25,
    entryTerms: random.next() < 0.25 ? { places: pick(random, [4, 6, null]), fee: 5 } : null,
    seed: random.integer(0, 999),
  };
}

function enter(random: Random, match: FixtureView | undefined): WalkAction | undefined {
  const goals = { home: random.integer(0, 3), away: random.integer(0, 3) };
  if (match?.needsWinner && goals.home === goals.away) goals.home++;
  return match && { name: 'results.enter', input: { fixtureId: match.id, goals }, aimedAt: [match.id] };
}

function someSetting(random: Random, id: number): WalkAction {
  const isOn = random.next() < 0.5;
  const settings: FieldsOf<'competitions.update'>[] = [
    { onePrizeEach: isOn },
    { clubsApart: isOn },
    { holdDraws: isOn },
    { seeding: pick(random, SEEDINGS) },
    { rules: { tiebreaks: ['buchholz', 'goal-difference'], byeShare: pick(random, BYE_SHARES) } },
    { entryTerms: { places: isOn ? 4 : null, fee: 2.5 } },
    { schedule: { start: isOn ? '12:30' : null, breaks: [{ at: '13:00', minutes: 30 }] } },
  ];
  return { name: 'competitions.update', input: { id, ...pick(random, settings) } };
}

function someLineUp(random: Random, { view }: Snapshot, meeting: FixtureView): WalkAction {
  const side = pick(random, SIDES) ?? 'home';
  const squad = view.entrants.find(({ id }) => id === meeting[side].entrantId)?.players ?? [];
  const players = random
    .shuffled([...squad.map((player) => player?.id ?? null), null])
    .slice(0, lineUpSize(view.setup.playedBy));
  return { name: 'meetings.lineUp', input: { fixtureId: meeting.id, side, players, fromGame: random.integer(1, 6) } };
}

function someLeagueAction(
  random: Random,
  id: number,
  fixtureId: number,
  entrantId: number,
  stage: number,
): WalkAction | undefined {
  const appointment = random.next() < 0.7 ? { date: `2030-01-${random.integer(10, 20)}`, time: '19:30' } : null;
  const adjustments = random.next() < 0.7 ? [{ stage, points: random.integer(-4, 4), reason: 'A ruling' }] : [];
  return pick<WalkAction>(random, [
    { name: 'calendar.dateRounds', input: { id, stage, rounds: [1, random.integer(1, 4)], first: appointment } },
    { name: 'calendar.dateFixture', input: { fixtureId, appointment, postponed: random.next() < 0.5 } },
    { name: 'entrants.adjust', input: { id, entrantId, adjustments } },
    { name: 'divisions.place', input: { id, division: appointment && { above: Math.max(1, id - 1), up: 1, down: 1 } } },
  ]);
}

/** What is done to an entry list, before the draw and after it. */
function someListAction(random: Random, { view: { id, status }, entries }: Snapshot): WalkAction | undefined {
  const rows = entries?.rows ?? [];
  const entry = pick(random, rows);
  if (!entry) return undefined;
  const [entrantId, players] = [entry.id, entry.players.map((player) => player?.id ?? null)];
  const most = rows.filter((row) => row === entry || random.next() < 0.8).map((row) => row.id);
  if (status === 'entries' && random.next() < 0.5) {
    return (entries?.toDraw ?? 0) < 2 && random.next() < 0.9
      ? { name: 'entries.mark', input: { id, entrantIds: most, present: true } }
      : { name: 'competitions.draw', input: { id } };
  }
  return pick<WalkAction>(random, [
    { name: 'entries.mark', input: { id, entrantIds: [entrantId], present: !entry.present } },
    { name: 'entries.mark', input: { id, entrantIds: [entrantId], paid: !entry.paid } },
    { name: 'entries.move', input: { id, entrantId, position: random.integer(1, rows.length + 1) } },
    { name: 'entrants.remove', input: { id, entrantId } },
    { name: 'entrants.add', input: { id, entrants: [entry.playerId ?? { name: entry.name, players }] } },
    { name: 'entrants.add', input: { id, entrants: [random.integer(1, CLUB_SIZE)] } },
    { name: 'entrants.withdraw', input: { id, entrantId } },
    { name: 'competitions.undo', input: { id } },
    someSetting(random, id),
  ]);
}

/** Mostly the next result, and otherwise anything that an organiser can think of, whether it is allowed or not. */
export function someAction(random: Random, snapshot: Snapshot): WalkAction | undefined {
  const { view, matches, fixtures } = snapshot;
  const { id } = view;
  const [entrant, other] = random.shuffled(view.entrants);
  const fixture = pick(random, fixtures);
  const stage = pick(
    random,
    view.stages.filter(({ status }) => status !== 'waiting'),
  );
  const [tie, offer] = [view.ties[0], stage?.replacements?.[0]];
  const someone = (): number => random.integer(1, CLUB_SIZE);
  if (view.status === 'entries' || (snapshot.entries && random.next() < 0.1))
    return someListAction(random, snapshot) ?? { name: 'competitions.undo', input: { id } };
  if (view.stages[0]?.evening && entrant && random.next() < 0.15) {
    return random.next() < 0.4
      ? { name: 'evening.close', input: { id, closed: random.next() < 0.7 } }
      : { name: 'evening.sitOut', input: { id, entrantId: entrant.id, sitsOut: random.next() < 0.4 } };
  }
  if (random.next() < 0.55) {
    const held = view.stages.find((one) => one.held);
    if (held && random.next() < 0.8) return { name: 'draws.release', input: { id, stage: held.index } };
    const next =
      pick(random, atTables(snapshot)) ??
      pick(
        random,
        matches.filter(({ status }) => status === 'ready'),
      );
    const method = pick(random, TIE_METHODS) ?? 'lots';
    return (
      enter(random, next) ??
      (tie && {
        name: 'ties.decide',
        input: { id, stage: tie.stage, entrantIds: tie.entrants.map((one) => one.id), method },
      })
    );
  }
  if (!entrant || !other || !fixture || !stage) return undefined;
  const [fixtureId, entrantId] = [fixture.id, entrant.id];
  const aimedAt = [fixtureId, ...fixture.games.filter(({ matchId }) => matchId === null).map((game) => game.id)];
  const leaver = view.entrants.find(({ withdrawn }) => withdrawn);
  const latecomer = isForTeams(view.setup)
    ? { name: `Late ${someone()}`, players: [someone(), someone()] }
    : isForPairs(view.setup)
      ? { pair: [someone(), someone()] as [number, number] }
      : someone();
  const lineUp = random.shuffled(
    entrant.players.map((player) =>
      random.next() < 0.25 ? (pick(random, [someone(), null]) ?? null) : (player?.id ?? null),
    ),
  );
  const correction = enter(
    random,
    pick(
      random,
      matches.filter(({ status }) => status === 'played'),
    ),
  );
  const undo: WalkAction = { name: 'competitions.undo', input: { id } };
  return pick<WalkAction | undefined>(random, [
    correction,
    correction,
    correction,
    undo,
    undo,
    someSetting(random, id),
    isForTeams(view.setup) ? someLineUp(random, snapshot, fixture) : correction,
    someLeagueAction(random, id, fixtureId, entrantId, stage.index),
    { name: 'results.clear', input: { fixtureId }, aimedAt },
    { name: 'results.walkover', input: { fixtureId, absent: pick(random, ABSENCES) ?? 'both' }, aimedAt },
    { name: 'entrants.withdraw', input: { id, entrantId: leaver?.id ?? entrantId, withdrawn: !leaver } },
    { name: 'entrants.withdraw', input: { id, entrantId, withdrawn: !entrant.withdrawn } },
    view.entrants.length < (isForTeams(view.setup) ? 4 : 9)
      ? { name: 'entrants.add', input: { id, entrants: [latecomer], redraw: random.next() < 0.2 } }
      : undefined,
    isForTeams(view.setup)
      ? { name: 'entrants.changeTeam', input: { id, entrantId, players: lineUp } }
      : { name: 'entrants.remove', input: { id, entrantId } },
    { name: 'draws.swap', input: { id, stage: stage.index, entrantIds: [entrantId, other.id] } },
    offer
      ? { name: 'draws.moveUp', input: { id, stage: stage.index, leaverId: offer.leaver.id, nextId: offer.next.id } }
      : {
          name: 'draws.redraw',
          input: { id, stage: stage.index, seed: view.setup.seed, method: pick(random, DRAW_METHODS) },
        },
    {
      name: 'competitions.update',
      input:
        random.next() < 0.15
          ? { id, stages: pick(random, STAGES) }
          : { id, rules: { points: [random.integer(1, 3), 1, 0], withdrawal: pick(random, WITHDRAWAL_RULES) } },
    },
    { name: 'matchDay.configure', input: { id, hall: hallOf(random) } },
    random.next() < 0.5
      ? { name: 'matchDay.call', input: { id, fixtureId }, aimedAt }
      : { name: 'matchDay.postpone', input: { fixtureId }, aimedAt },
  ]);
}
