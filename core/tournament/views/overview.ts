import type { Translated } from '../../language.ts';
import type { Setup } from '../competition.ts';
import { nextSwissRound, withoutRoundsFrom } from '../draw/swiss-round.ts';
import { matchesIn, matchesLeft, turnsNeeded } from '../match-day/estimate.ts';
import { isOpen } from '../state/fixture-state.ts';
import { expectedBatches, forecast } from '../state/forecast.ts';
import { placesOf } from '../state/places.ts';
import { isFinished, type StageState } from '../state/stage-state.ts';
import { canRedraw, hasEnteredResult, openDraw, type State, stateOf } from '../state/state.ts';
import type { Tie } from '../state/tie-settler.ts';
import { joined, listed, say } from '../wording.ts';
import { groupName, stageName } from './labels.ts';
import { named, type Sheet } from './sheet.ts';
import { describeStage, rematchNotice } from './stage-description.ts';
import type { CompetitionSummary, CompetitionView, PlanView, StageView, TieView } from './types.ts';

export function progressOf(state: State): Pick<CompetitionSummary, 'status' | 'played' | 'total'> {
  const played = state.matches.reduce((count, { result }) => count + Number(result !== null), 0);
  const status = state.finished ? 'finished' : state.matches.some(hasEnteredResult) ? 'running' : 'drawn';
  return { status, played, total: played + matchesLeft(state) };
}

/** Whether a corrected table, or someone's coming or going, would pair the unstarted round differently. */
function isDrawOutdated(state: State, stage: StageState): boolean {
  const { competition } = state;
  if (stage.stage.kind !== 'swiss' || stage.lastRound < 2 || stage.draw?.adjusted || !canRedraw(state, stage))
    return false;
  const before = stateOf(withoutRoundsFrom(competition, stage.index, stage.lastRound)).stages[stage.index];
  if (!before?.needsSwissRound) return false;
  const drawn = new Set(openDraw(stage).flatMap(({ home, away }) => [`${home} ${away}`, `${away} ${home}`]));
  return nextSwissRound(competition, before).pairs.some(([home, away]) => !drawn.has(`${home.id} ${away.id}`));
}

function stageView(sheet: Sheet, state: StageState): StageView {
  const { stages, imported } = sheet.state.competition.setup;
  const { index, stage, draw, fixtures, playOffs } = state;
  const rematches = new Set(fixtures.filter(({ fixture }) => fixture.rematch).map(({ fixture }) => fixture.round));
  const played = [...fixtures, ...playOffs].filter(({ status }) => status !== 'unneeded');
  const last = played.reduce((round, { fixture }) => Math.max(round, fixture.round), 0);
  return {
    index,
    kind: stage.kind,
    name: stageName(stages, index),
    description: imported ? [] : [...describeStage(stages, stage), ...[...rematches].map(rematchNotice)],
    status: !draw ? 'waiting' : isFinished(state) ? 'finished' : 'running',
    drawSeed: imported ? null : (draw?.seed ?? null),
    adjusted: draw?.adjusted ?? false,
    canRedraw: canRedraw(sheet.state, state),
    redrawOffered: isDrawOutdated(sheet.state, state),
    groups: draw?.groups.map((members) => members.map((id) => named(sheet, id))) ?? [],
    rounds: Math.max(last, stage.kind === 'swiss' ? stage.rounds : 0),
    currentRound: played.filter(isOpen).reduce((round, { fixture }) => Math.min(round, fixture.round), last),
  };
}

function tieText(names: readonly string[], { group, place }: Tie, inGroups: boolean): Translated {
  const { en, de } = listed(names);
  if (group === null) {
    return say(
      `${en} are level among the best of those placed ${place} in their groups.`,
      `${de} liegen unter den besten ${place}. der Gruppen gleichauf.`,
    );
  }
  const text = say(`${en} are level for place ${place}.`, `${de} liegen auf Platz ${place} gleichauf.`);
  return inGroups ? joined([groupName(group), text], ': ') : text;
}

function tieViews(sheet: Sheet, { index, ties, tables }: StageState): TieView[] {
  return ties.map((tie) => {
    const entrants = tie.entrants.map((id) => named(sheet, id));
    return {
      stage: index,
      text: tieText(
        entrants.map(({ name }) => name),
        tie,
        tables.length > 1,
      ),
      entrants,
      required: tie.required,
    };
  });
}

export function overviewOf(sheet: Sheet): Omit<CompetitionView, keyof CompetitionSummary | 'lastChange'> {
  const { state, roster } = sheet;
  const { setup, entrants } = state.competition;
  return {
    setup,
    stages: state.stages.map((stage) => stageView(sheet, stage)),
    entrants: entrants
      .toSorted((a, b) => a.seed - b.seed)
      .map(({ id, players, seed, rating, late, withdrawn }) => ({
        ...named(sheet, id),
        players: players.map((player) => roster.get(player ?? 0) ?? null),
        seed,
        rating,
        late,
        withdrawn,
      })),
    ties: state.stages.flatMap((stage) => tieViews(sheet, stage)),
    places: state.finished ? [...placesOf(state)].map(([id, place]) => ({ place, entrant: named(sheet, id) })) : [],
  };
}

export function planView(setup: Pick<Setup, 'stages' | 'rules' | 'teamSize' | 'hall'>, entrants: number): PlanView {
  const { stages, rules, teamSize, hall } = setup;
  const expected = forecast(stages, entrants);
  const batches = stages.map((stage, index) =>
    expectedBatches(stage, index, expected[index] ?? { qualifiers: [], groupSizes: [] }),
  );
  return {
    stages: stages.map((stage, index) => ({
      stage,
      name: stageName(stages, index),
      description: describeStage(stages, stage),
      entrants: expected[index]?.qualifiers.length ?? 0,
      matches: matchesIn(batches[index] ?? [], teamSize),
    })),
    rules,
    matches: matchesIn(batches.flat(), teamSize),
    minutes:
      hall.tables.length > 0
        ? Math.round(turnsNeeded(setup, entrants * (teamSize ?? 1), batches) * hall.matchMinutes)
        : null,
  };
}
