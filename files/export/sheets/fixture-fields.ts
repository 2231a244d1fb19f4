import type { Rules } from '../../../core/club/competitions/rules.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Language } from '../../../core/language.ts';
import { inWords } from '../../../core/text/translate.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { countedGoals } from '../../counted-goals.ts';
import type { Field } from '../fields.ts';
import { wordsIn } from '../words.ts';

/** A fixture with the name of its stage. */
export interface Listed {
  readonly fixture: FixtureView;
  readonly stage: string;
}

/** The home side's name and the away side's. A side that is not known yet reads "Winner of match 3" or the like. */
export const sideNames = (fixture: FixtureView, language: Language): [string, string] => [
  inWords(fixture.home.label, language),
  inWords(fixture.away.label, language),
];

/** For a sheet that is filled in by hand: says that a score includes the goals of start, if any fixture has some. */
export const startNote = (fixtures: readonly FixtureView[], language: Language): string | null =>
  fixtures.some(({ start }) => start) ? wordsIn(language).withStart : null;

/** The score with its annotations, or what stands in its place. */
export function resultText({ status, scoreText }: FixtureView, language: Language): string | null {
  const text = inWords(scoreText, language) ?? null;
  return status === 'annulled' ? [text, `(${wordsIn(language).annulled})`].filter(Boolean).join(' ') : text;
}

/** What the goal columns do not say, such as extra time. It never begins with a digit, which a spreadsheet might convert. */
function noteOn(fixture: FixtureView, language: Language): string | null {
  if (fixture.fate === 'postponed') return wordsIn(language).postponed;
  if (fixture.absent === 'both') return wordsIn(language).neitherCame;
  const isPlain = fixture.status === 'played' && fixture.score?.decider === 'regular-time';
  const text = isPlain || fixture.status === 'called' ? null : resultText(fixture, language);
  return text && /^\d/.test(text) ? `${wordsIn(language).result} ${text}` : text;
}

type Reader = (fixture: FixtureView) => string | number | null | undefined;

export function fixtureFields(listed: readonly Listed[], rules: Rules, language: Language): Field<Listed>[] {
  const words = wordsIn(language);
  const hasGamePoints = listed.some(({ fixture }) => fixture.gamePoints);
  const hasFouls = listed.some(({ fixture: { fouls } }) => fouls.home + fouls.away);
  const hasStart = listed.some(({ fixture }) => fixture.start);
  const isStaged = listed.some(
    ({ fixture, stage }) => stage !== listed[0]?.stage || fixture.group > 0 || fixture.needsWinner || fixture.series,
  );
  const field = (key: string, header: string, shown: boolean, read: Reader): Field<Listed> => ({
    key,
    header,
    shown,
    value: ({ fixture }) => read(fixture) ?? null,
  });
  /** A spreadsheet has this column only if some fixture has a value for it. */
  const optional = (key: 'date' | 'time' | 'venue' | 'note', read: Reader): Field<Listed> => {
    const isUsed = listed.some(({ fixture }) => read(fixture));
    return field(key, words[key], isUsed, read);
  };
  return [
    { key: 'stage', header: words.stage, shown: isStaged, value: ({ stage }) => stage },
    field('title', words.match, isStaged, ({ title }) => inWords(title, language)),
    field('round', words.round, true, ({ round }) => round),
    { ...optional('date', ({ date }) => date), isDate: true },
    { ...optional('time', ({ time }) => time), isTime: true },
    optional('venue', ({ venue }) => venue),
    ...SIDES.map((side) => field(side, words[side], true, (fixture) => fixture[side].name)),
    ...SIDES.map((side) =>
      field(`${side}_goals`, words[`${side}Goals`], true, (fixture) => countedGoals(fixture, rules)?.[side]),
    ),
    ...SIDES.map((side) =>
      field(
        `${side}_game_points`,
        words[`${side}GamePoints`],
        hasGamePoints,
        (fixture) => countedGoals(fixture, rules) && fixture.gamePoints?.[side],
      ),
    ),
    ...SIDES.map((side) =>
      field(`${side}_fouls`, words[`${side}Fouls`], hasFouls, ({ score, fouls }) => score && fouls[side]),
    ),
    ...SIDES.map((side) => field(`${side}_start`, words[`${side}Start`], hasStart, ({ start }) => start?.[side])),
    optional('note', (fixture) => noteOn(fixture, language)),
    field('postponed_from', '', false, ({ postponed }) => postponed?.from),
    field('number', '', false, ({ number }) => number),
    field('status', '', false, ({ status }) => status),
    field('winner', '', false, ({ winner }) => winner),
    field('decided_in', '', false, ({ score }) => score?.decider),
    ...SIDES.map((side) => field(`${side}_shoot_out`, '', false, ({ score }) => score?.shootOut?.[side])),
    field('best_of', '', false, ({ series }) => series?.bestOf),
    field('series_match', '', false, ({ series }) => series?.match),
    ...SIDES.map((side) => field(`${side}_series_wins`, '', false, ({ series }) => series?.wins[side])),
  ];
}
