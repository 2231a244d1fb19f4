import type { Rules } from '../../../core/club/competitions/rules.ts';
import { matchesOfSeries, seriesScores, seriesWins } from '../../../core/club/competitions/views/series-score.ts';
import type {
  BracketFixture,
  BracketSection,
  BracketView,
  FixtureView,
} from '../../../core/club/competitions/views/types.ts';
import { sideLabel } from '../../../core/club/competitions/wording.ts';
import type { Language } from '../../../core/language.ts';
import { inWords, translate } from '../../../core/text/translate.ts';
import { SIDES, type Side } from '../../../core/vocabulary.ts';
import type { Block, BracketMatch, BracketSide, Shapes } from '../document.ts';
import { wordsIn } from '../words.ts';
import { resultText } from './fixture-fields.ts';
import { fixtureShapes } from './results.ts';

function sideOf(fixture: FixtureView, side: Side, language: Language): BracketSide {
  const { score, gamePoints, winner } = fixture;
  const points = gamePoints ?? seriesWins(fixture);
  const figure = (points ?? score?.goals)?.[side] ?? '';
  const isOut = fixture[side].name === null || (winner !== null && winner !== side);
  return {
    name: inWords(sideLabel(fixture, side), language),
    score: score?.shootOut && !points ? `${figure} (${score.shootOut[side]})` : String(figure),
    tone: isOut ? 'soft' : winner === side ? 'strong' : 'plain',
  };
}

function matchOf(fixture: BracketFixture, language: Language): BracketMatch {
  const { id, number, status, score } = fixture;
  const decider =
    score && score.decider !== 'regular-time' ? translate(language, `tournament:decider.${score.decider}`) : null;
  const note = [
    number && `${wordsIn(language).number} ${number}`,
    inWords(seriesScores(fixture), language) ?? (status === 'walkover' ? resultText(fixture, language) : decider),
  ];
  return {
    id: fixture.earlier?.[0]?.id ?? id,
    fedBy: SIDES.flatMap((side) => (fixture[side].source?.takes === 'winner' ? fixture[side].source.fixtureId : [])),
    note: note.filter(Boolean).join(' · '),
    sides: SIDES.map((side) => sideOf(fixture, side, language)),
  };
}

function captionOf(bracket: BracketView, section: BracketSection, language: Language): string {
  const names =
    section.section === 'main' && bracket.sections.length === 1 ? [bracket.name] : [bracket.name, section.name];
  return [...new Set(names.map((name) => inWords(name, language)))].join(' · ');
}

export function bracketShapes(brackets: readonly BracketView[], rules: Rules, language: Language): Shapes {
  const sections = brackets.flatMap((bracket) =>
    bracket.sections.map((section) => ({ caption: captionOf(bracket, section, language), rounds: section.rounds })),
  );
  const groups = sections.flatMap(({ caption, rounds }) =>
    rounds.map(({ name, fixtures }) => ({
      stage: caption,
      caption: inWords(name, language),
      fixtures: fixtures.flatMap(matchesOfSeries).filter(({ status }) => status !== 'bye'),
      resting: [],
    })),
  );
  return {
    ...fixtureShapes(groups, rules, language),
    blocks: () =>
      sections.map(
        ({ caption, rounds }): Block => ({
          kind: 'bracket',
          caption,
          rounds: rounds.map(({ name, fixtures }) => ({
            name: inWords(name, language),
            matches: fixtures.map((fixture) => matchOf(fixture, language)),
          })),
        }),
      ),
  };
}
