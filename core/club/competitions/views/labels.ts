import type { Translated } from '../../../language.ts';
import { translated } from '../../../text/translate.ts';
import type { Fixture, Qualifier } from '../competition.ts';
import type { Stage } from '../formats/registry.ts';
import { hasTable, isInGroups } from '../formats/registry.ts';
import type { StageState } from '../state/stage-state.ts';
import { joined, roundNumber, verbatim } from '../wording.ts';

/** A to Z, then AA. */
const groupLetter = (group: number): string =>
  (group >= 26 ? groupLetter(Math.floor(group / 26) - 1) : '') + String.fromCharCode(65 + (group % 26));

export const groupName = (group: number): Translated =>
  translated('tournament:stage.group', { letter: groupLetter(group) });

function usualName(stage: Stage): Translated {
  if (stage.feed?.take === 'rest') return translated('tournament:stage.sideEvent');
  return translated(isInGroups(stage) ? 'tournament:stage.groups' : `tournament:format.${stage.kind}.name`);
}

/** Stages that would have one name are numbered. */
export function stageName(stages: readonly Stage[], index: number): Translated {
  const stage = stages[index];
  if (!stage || stage.name) return verbatim(stage?.name ?? '');
  const name = usualName(stage);
  const alike = stages.flatMap((other, at) => (!other.name && usualName(other).en === name.en ? at : []));
  return alike.length > 1 ? joined([name, verbatim(`${alike.indexOf(index) + 1}`)], ' ') : name;
}

export const formatName = (stages: readonly Stage[]): Translated =>
  joined(
    stages.map((_, index) => stageName(stages, index)),
    ', ',
  );

/** The name of a fixture's round within its part of the stage. */
export function roundName(stage: StageState, fixture: Fixture): Translated {
  if (fixture.section === 'play-off') return translated('tournament:tiebreak.play-off');
  return stage.format.roundName?.(fixture, stage) ?? roundNumber(fixture.round);
}

export function fixtureTitle(stages: readonly Stage[], stage: StageState, fixture: Fixture): Translated {
  const { format, index } = stage;
  const followsItsLike = stages.slice(0, index).some((other) => hasTable(other) === format.hasTable);
  const parts = [
    (followsItsLike || stage.stage.feed?.take === 'rest') && stageName(stages, index),
    format.groups > 1 && fixture.group >= 0 && groupName(fixture.group),
    format.sideName?.(fixture),
    roundName(stage, fixture),
    fixture.rematch && translated('tournament:round.rematch'),
    fixture.game?.positions === 'decider' && translated('tournament:round.decidingGame'),
  ].filter((part) => !!part);
  return joined(parts, ' · ');
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

/** "1st", "22nd". */
export function ordinal(place: number): Translated {
  const form = (['one', 'two', 'few'] as const).find((one) => one === ORDINALS.select(place)) ?? 'other';
  return translated(`tournament:ordinal.${form}`, { place });
}

export function placeLabel({ group, place }: Qualifier, inGroups: boolean): Translated {
  const values = { place: ordinal(place), letter: groupLetter(group) };
  return translated(`tournament:side.${inGroups ? 'inGroup' : 'inTable'}`, values);
}
