import type { Rules } from '../../../core/club/competitions/rules.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Language } from '../../../core/language.ts';
import { inWords } from '../../../core/text/translate.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { countedGoals } from '../../counted-goals.ts';
import type { Field } from '../fields.ts';
import { wordsIn } from '../words.ts';

/** A fixture under its headings. */
export interface Listed {
  readonly fixture: FixtureView;
  readonly stage: string;
}

/** The score with its annotations, or what stands in its place. */
export function resultText({ status, scoreText }: FixtureView, language: Language): string | null {
  const text = inWords(scoreText, language) ?? null;
  return status === 'annulled' ? [text, `(${wordsIn(language).annulled})`].filter(Boolean).join(' ') : text;
}

/** Whatever the two goal columns leave unsaid. It never begins with a digit, which a spreadsheet might convert. */
function noteOn(fixture: FixtureView, language: Language): string | null {
  if (fixture.postponed && !fixture.date && !fixture.scoreText) return wordsIn(language).postponed;
  if (fixture.absent === 'both') return wordsIn(language).neitherCame;
  const isPlain = fixture.status === 'played' && fixture.score?.decider === 'regular-time';
  const text = isPlain || fixture.status === 'called' ? null : resultText(fixture, language);
  return text && /^\d/.test(text) ? `${wordsIn(language).result} ${text}` : text;
}

export function fixtureFields(listed: readonly Listed[], rules: Rules, language: Language): Field<Listed>[] {
  const words = wordsIn(language);
  const any = (test: (fixture: FixtureView) => unknown): boolean => listed.some(({ fixture }) => test(fixture));
  const isStaged = listed.some(
    ({ fixture, stage }) => stage !== listed[0]?.stage || fixture.group > 0 || fixture.needsWinner,
  );
  const field = (
    key: string,
    header: string,
    shown: boolean,
    value: (fixture: FixtureView) => string | number | null | undefined,
  ): Field<Listed> => ({
    key,
    header,
    shown,
    value: ({ fixture }) => value(fixture) ?? null,
  });
  return [
    { key: 'stage', header: words.stage, shown: isStaged, value: ({ stage }) => stage },
    field('title', words.match, isStaged, ({ title }) => inWords(title, language)),
    field('round', words.round, true, ({ round }) => round),
    {
      ...field(
        'date',
        words.date,
        any(({ date }) => date),
        ({ date }) => date,
      ),
      isDate: true,
    },
    {
      ...field(
        'time',
        words.time,
        any(({ time }) => time),
        ({ time }) => time,
      ),
      isTime: true,
    },
    field(
      'venue',
      words.venue,
      any(({ venue }) => venue),
      ({ venue }) => venue,
    ),
    ...SIDES.map((side) => field(side, words[side], true, (fixture) => fixture[side].name)),
    ...SIDES.map((side) =>
      field(`${side}_goals`, words[`${side}Goals`], true, (fixture) => countedGoals(fixture, rules)?.[side]),
    ),
    ...SIDES.map((side) =>
      field(
        `${side}_game_points`,
        words[`${side}GamePoints`],
        any(({ gamePoints }) => gamePoints),
        (fixture) => countedGoals(fixture, rules) && fixture.gamePoints?.[side],
      ),
    ),
    ...SIDES.map((side) =>
      field(
        `${side}_fouls`,
        words[`${side}Fouls`],
        any(({ fouls }) => fouls.home + fouls.away),
        ({ score, fouls }) => score && fouls[side],
      ),
    ),
    field(
      'note',
      words.note,
      any((fixture) => noteOn(fixture, language)),
      (fixture) => noteOn(fixture, language),
    ),
    field('postponed_from', '', false, ({ postponed }) => postponed?.from),
    field('number', '', false, ({ number }) => number),
    field('status', '', false, ({ status }) => status),
    field('winner', '', false, ({ winner }) => winner),
    field('decided_in', '', false, ({ score }) => score?.decider),
    ...SIDES.map((side) => field(`${side}_shoot_out`, '', false, ({ score }) => score?.shootOut?.[side])),
  ];
}
