import { dequal } from 'dequal';
import { joined, type Phrase, phrase } from '../../../text/phrase.ts';
import type { Fixture, Qualifier } from '../competition.ts';
import { hasTable, isInGroups } from '../formats/registry.ts';
import type { Stage } from '../stage.ts';
import type { SeriesStanding } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';
import { pairText, roundNumber } from '../wording.ts';

/** A to Z, then AA. */
const groupLetter = (group: number): string =>
  (group >= 26 ? groupLetter(Math.floor(group / 26) - 1) : '') + String.fromCharCode(65 + (group % 26));

export const groupName = (group: number): Phrase => phrase('tournament:stage.group', { letter: groupLetter(group) });

/** The last stage, if the best of several groups all meet in it. */
function isFinalRound(stages: readonly Stage[], stage: Stage): boolean {
  const isOneGroup = stage.kind === 'round-robin' && stage.groups === 1;
  return isOneGroup && stage === stages.at(-1) && isInGroups(stages[stage.feed?.from ?? -1]);
}

function usualName(stages: readonly Stage[], stage: Stage): Phrase {
  if (stage.feed?.take === 'rest') return phrase('tournament:stage.sideEvent');
  if (isFinalRound(stages, stage)) return phrase('series:finalRound');
  return phrase(isInGroups(stage) ? 'tournament:stage.groups' : `tournament:format.${stage.kind}.name`);
}

/** Stages that would have the same name are numbered. */
export function stageName(stages: readonly Stage[], index: number): Phrase {
  const stage = stages[index];
  if (!stage || stage.name) return stage?.name ?? '';
  const name = usualName(stages, stage);
  const alike = stages.flatMap((other, at) => (!other.name && dequal(usualName(stages, other), name) ? at : []));
  return alike.length > 1 ? joined([name, `${alike.indexOf(index) + 1}`], ' ') : name;
}

export const formatName = (stages: readonly Stage[]): Phrase =>
  joined(
    stages.map((_, index) => stageName(stages, index)),
    ', ',
  );

/** The name of a fixture's round within its part of the stage. */
export function roundName(stage: StageState, fixture: Fixture): Phrase {
  if (fixture.section === 'play-off') return phrase('tournament:tiebreak.play-off');
  return stage.format.roundName?.(fixture, stage) ?? roundNumber(fixture.round);
}

/** "Match 2 of 3 · Series 1:0", or "Replay". It is one phrase, since a match day's answer may have it at every table. */
function seriesPart({ bestOf, match, isReplay, wins }: SeriesStanding): Phrase | false {
  if (bestOf === 1) return isReplay && phrase('series:replay');
  if (isReplay) return phrase('series:replayAt', { wins: pairText(wins) });
  return wins.home + wins.away > 0
    ? phrase('series:matchAt', { match, bestOf, wins: pairText(wins) })
    : phrase('series:match', { match, bestOf });
}

export function fixtureTitle(
  stages: readonly Stage[],
  stage: StageState,
  fixture: Fixture,
  series?: SeriesStanding,
): Phrase {
  const { format, index } = stage;
  const followsItsLike = stages.slice(0, index).some((other) => hasTable(other) === format.hasTable);
  const parts = [
    (followsItsLike || stage.stage.feed?.take === 'rest') && stageName(stages, index),
    format.groups > 1 && fixture.group >= 0 && groupName(fixture.group),
    format.sideName?.(fixture),
    roundName(stage, fixture),
    fixture.rematch && phrase('tournament:round.rematch'),
    fixture.game?.positions === 'decider' && phrase('tournament:round.decidingGame'),
    series && seriesPart(series),
  ].flatMap((part) => part || []);
  return joined(parts, ' · ');
}

/** "1st", "22nd". */
export const ordinal = (count: number): Phrase => phrase('tournament:place', { count, ordinal: true });

export function placeLabel({ group, place }: Qualifier, inGroups: boolean): Phrase {
  const values = { place: ordinal(place), letter: groupLetter(group) };
  return phrase(`tournament:side.${inGroups ? 'inGroup' : 'inTable'}`, values);
}
