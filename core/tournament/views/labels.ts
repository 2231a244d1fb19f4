import type { Translated } from '../../language.ts';
import type { Fixture, Qualifier, Section } from '../competition.ts';
import { hasTable, type Stage } from '../format.ts';
import { joined, STAGE_KIND_NAMES, say } from '../wording.ts';

/** A to Z, then AA. */
const groupLetter = (group: number): string =>
  (group >= 26 ? groupLetter(Math.floor(group / 26) - 1) : '') + String.fromCharCode(65 + (group % 26));

export const groupName = (group: number): Translated =>
  say(`Group ${groupLetter(group)}`, `Gruppe ${groupLetter(group)}`);

export const roundNumber = (round: number): Translated => say(`Round ${round}`, `Runde ${round}`);

const PLAY_OFF: Translated = say('Play-off', 'Entscheidungsspiel');
const FINAL = say('Final', 'Finale');
const SECOND_FINAL = say('Second final', 'Zweites Finale');

function usualName(stage: Stage): Translated {
  if (stage.feed?.take === 'rest') return say('Side event', 'Trostrunde');
  return stage.kind === 'round-robin' && stage.groups > 1
    ? say('Groups', 'Gruppenphase')
    : STAGE_KIND_NAMES[stage.kind];
}

/** Stages that would have one name are numbered. */
export function stageName(stages: readonly Stage[], index: number): Translated {
  const stage = stages[index];
  if (!stage || stage.name) return say(stage?.name ?? '');
  const name = usualName(stage);
  const alike = stages.flatMap((other, at) => (!other.name && usualName(other).en === name.en ? at : []));
  return alike.length > 1 ? joined([name, say(`${alike.indexOf(index) + 1}`)], ' ') : name;
}

export const formatName = (stages: readonly Stage[]): Translated =>
  joined(
    stages.map((_, index) => stageName(stages, index)),
    ', ',
  );

export function placesName(best: number, size: number): Translated {
  if (size === 2) return say(`Match for place ${best}`, `Spiel um Platz ${best}`);
  return say(`Places ${best}–${best + size - 1}`, `Plätze ${best}–${best + size - 1}`);
}

const LAST_ROUNDS: Readonly<Record<number, Translated>> = {
  2: FINAL,
  4: say('Semi-final', 'Halbfinale'),
  8: say('Quarter-final', 'Viertelfinale'),
  16: say('Round of 16', 'Achtelfinale'),
};

export const DOUBLE_KNOCKOUT_SIDES: Readonly<Partial<Record<Section, Translated>>> = {
  main: say("Winners' side", 'Gewinnerseite'),
  losers: say("Losers' side", 'Verliererseite'),
};

/** How many take part in this round of a single knockout. */
export const fieldSize = ({ stakes }: Fixture): number => (stakes ? 2 * (stakes.loser - stakes.winner) : 0);

/** The name of a fixture's round within its part of the stage. */
export function roundName(stage: Stage, fixture: Fixture): Translated {
  const { section, round, stakes } = fixture;
  if (section === 'play-off') return PLAY_OFF;
  if (!stakes) return roundNumber(round);
  if (section === 'final') return FINAL;
  if (section === 'second-final') return SECOND_FINAL;
  if (stage.kind === 'double-knockout')
    return roundNumber(section === 'losers' ? round - 1 : Math.floor(round / 2) + 1);
  const size = fieldSize(fixture);
  if (section === 'placement') return placesName(stakes.winner, size);
  return LAST_ROUNDS[size] ?? say(`Round of ${size}`, `Runde der letzten ${size}`);
}

export function fixtureTitle(stages: readonly Stage[], fixture: Fixture): Translated {
  const stage = stages[fixture.stage];
  if (!stage) return roundNumber(fixture.round);
  const alike = stages.slice(0, fixture.stage).some((other) => hasTable(other) === hasTable(stage));
  const parts = [
    (alike || stage.feed?.take === 'rest') && stageName(stages, fixture.stage),
    stage.kind === 'round-robin' && stage.groups > 1 && fixture.group >= 0 && groupName(fixture.group),
    stage.kind === 'double-knockout' && DOUBLE_KNOCKOUT_SIDES[fixture.section],
    roundName(stage, fixture),
    fixture.rematch && say('Rematch', 'Wiederholung'),
    fixture.game?.positions === 'decider' && say('Deciding game', 'Entscheidungsspiel'),
  ];
  return joined(
    parts.filter((part) => !!part),
    ' · ',
  );
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

const ordinal = (place: number): string => `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'}`;

export function placeLabel({ group, place }: Qualifier, inGroups: boolean): Translated {
  if (!inGroups) return say(`${ordinal(place)} in the table`, `${place}. der Tabelle`);
  return say(`${ordinal(place)} in group ${groupLetter(group)}`, `${place}. der Gruppe ${groupLetter(group)}`);
}
