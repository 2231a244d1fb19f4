import type { Competition, Draw, EntrantId } from '../competition.ts';
import { withDraw } from '../draw/draw-stage.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import { isEntrant } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';
import { openDraw, stateOf } from '../state/state.ts';
import { lostResults, refusal, stageIn } from './change.ts';
import { settle } from './settle.ts';

/** Each new fixture takes the first round in which both are free, so that the newcomer fills a group's rest. */
function joinGroup(
  competition: Competition,
  { fixtures, stage }: StageState,
  newcomer: EntrantId,
  group: number,
  members: readonly EntrantId[],
): Competition {
  const busy = new Set(
    fixtures.flatMap(({ fixture, home, away }) => [`${home} ${fixture.round}`, `${away} ${fixture.round}`]),
  );
  const list = FixtureList.after(competition);
  for (let leg = 0; leg < (stage.kind === 'round-robin' ? stage.legs : 1); leg++) {
    for (const [at, opponent] of members.entries()) {
      let round = 1;
      while (busy.has(`${newcomer} ${round}`) || busy.has(`${opponent} ${round}`)) round++;
      busy.add(`${newcomer} ${round}`).add(`${opponent} ${round}`);
      const sides = (at + leg) % 2 === 0 ? { home: newcomer, away: opponent } : { home: opponent, away: newcomer };
      list.add({ stage: 0, group, section: 'main', round, ...sides });
    }
  }
  return list.addTo(competition);
}

/** The newcomer takes on whoever has the bye, or waits for another latecomer or the next round. */
function joinSwiss(competition: Competition, stage: StageState, newcomer: EntrantId): Competition {
  const list = FixtureList.after(competition);
  const { entrants } = stateOf(competition);
  const bye = openDraw(stage).find(
    ({ home, away }) => away === 'bye' && isEntrant(home) && !entrants.get(home)?.withdrawn,
  );
  if (bye) {
    const { waiting: _waiting, ...fixture } = bye.fixture;
    list.fill({ ...fixture, away: newcomer });
  } else {
    list.add({
      stage: 0,
      group: 0,
      section: 'main',
      round: stage.lastRound,
      home: newcomer,
      away: null,
      waiting: true,
    });
  }
  return list.addTo(competition);
}

/** Fills the bye of the lowest seed that has not played on. */
function joinKnockout(
  competition: Competition,
  { fixtures, draw }: StageState,
  newcomer: EntrantId,
  now: number,
): Competition {
  const seedOf = (seat: unknown): number => draw?.qualifiers.findIndex(({ entrant }) => entrant === seat) ?? 0;
  const byes = fixtures.filter(({ fixture }) => fixture.away === null).sort((a, b) => seedOf(b.home) - seedOf(a.home));
  for (const { fixture } of byes) {
    const list = FixtureList.after(competition);
    list.fill({ ...fixture, away: newcomer });
    const joined = list.addTo(competition);
    if (lostResults(stateOf(competition), settle(joined, now)).length === 0) return joined;
  }
  throw refusal(
    'no-free-place',
    'The bracket has no open bye for a latecomer; before play it can be drawn afresh.',
    'Im Turnierbaum ist kein Freilos mehr offen; vor dem ersten Spiel kann neu ausgelost werden.',
  );
}

/** Gives a new entrant a place in the first stage, and leaves the others' pairings and results as they are. */
export function joinLate(
  competition: Competition,
  newcomer: EntrantId,
  wanted: number | undefined,
  now: number,
): Competition {
  const state = stateOf(competition);
  const stage = stageIn(state, 0);
  const { draw } = stage;
  const present = draw?.groups.map((members) => members.filter((id) => !state.entrants.get(id)?.withdrawn)) ?? [];
  const sizes = present.map(({ length }) => length);
  const group = wanted ?? sizes.indexOf(Math.min(...sizes));
  const members = present[group];
  if (!draw || !members)
    throw refusal(
      'unknown-group',
      'The first stage has no such group.',
      'Diese Gruppe gibt es in der ersten Phase nicht.',
    );
  const { kind } = stage.stage;
  const joined =
    kind === 'round-robin'
      ? joinGroup(competition, stage, newcomer, group, members)
      : kind === 'swiss'
        ? joinSwiss(competition, stage, newcomer)
        : joinKnockout(competition, stage, newcomer, now);
  return withDraw(joined, 0, withMember(draw, newcomer, group));
}

const withMember = (draw: Draw, entrant: EntrantId, group: number): Draw => ({
  ...draw,
  qualifiers: [...draw.qualifiers, { entrant, group: 0, place: draw.qualifiers.length + 1 }],
  groups: draw.groups.map((members, at) => (at === group ? [...members, entrant] : members)),
});
