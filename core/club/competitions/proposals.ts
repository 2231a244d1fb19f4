import { LIMITS } from './limits.ts';
import { groupsAndKnockout, leagueAndKnockout, presetFormat, swissAndKnockout } from './presets.ts';
import { withRules } from './rules.ts';
import type { Setup } from './setup.ts';
import type { Stage } from './stage.ts';
import { planView } from './views/overview.ts';
import type { PlanView } from './views/types.ts';

interface Proposal extends PlanView {
  /** What everyone gets to play, however badly they do. */
  readonly fewestMatches: number;
}

export interface Proposals {
  /** The playing time until the hall closes; null without a closing time. */
  readonly minutes: number | null;
  /** The most matches for everyone first. Where nothing fits, only the quickest format. */
  readonly formats: readonly Proposal[];
}

interface Candidate {
  readonly stages: Stage[];
  readonly fewestMatches: number;
}

const downFrom = (most: number, least: number): number[] =>
  Array.from({ length: Math.max(0, most - least + 1) }, (_, at) => most - at);

const cup = (entrants: number): Candidate => ({ stages: presetFormat('cup', entrants).stages, fewestMatches: 1 });

/** Each kind of format in its usual sizes, the longest first. */
function kindsFor(entrants: number): Candidate[][] {
  const league = (legs: number): Candidate => ({
    stages: [{ kind: 'round-robin', groups: 1, legs, draw: 'seeded' }],
    fewestMatches: legs * (entrants - 1),
  });
  const leagues = [
    ...(entrants <= 6 ? [league(2)] : []),
    ...(entrants >= 4 ? [{ ...league(1), stages: leagueAndKnockout(entrants) }] : []),
    league(1),
  ];
  const groups = downFrom(10, 3)
    .map((size) => Math.floor(entrants / size))
    .filter((count) => count >= 2 && count <= LIMITS.groups)
    .map((count) => ({ stages: groupsAndKnockout(count), fewestMatches: Math.floor(entrants / count) - 1 }));
  const swiss = downFrom(Math.min(14, Math.floor(entrants / 2)), 3).map((rounds) => ({
    stages: swissAndKnockout(entrants, rounds),
    fewestMatches: rounds - (entrants % 2),
  }));
  const double = { stages: presetFormat('double-knockout', entrants).stages, fewestMatches: 2 };
  return [entrants <= 24 ? leagues : [], groups, entrants >= 10 ? swiss : [], [double, cup(entrants)]];
}

/** Of each kind of format, the longest that ends in time. */
export function proposeFormats(
  setup: Pick<Setup, 'rules' | 'playedBy' | 'hall'>,
  entrants: number,
  minutes: number | null,
): Proposals {
  if (minutes === null || setup.hall.tables.length === 0) return { minutes, formats: [] };
  const plan = ({ stages, fewestMatches }: Candidate): Proposal => {
    const { tiebreaks } = setup.rules;
    const others = tiebreaks.filter((rule) => rule !== 'buchholz');
    const forSwiss = tiebreaks.includes('buchholz') ? tiebreaks : (['buchholz', ...others] as const);
    const rules = withRules(setup.rules, { tiebreaks: stages[0]?.kind === 'swiss' ? [...forSwiss] : others });
    return { ...planView({ ...setup, stages, rules }, entrants), fewestMatches };
  };
  const fits = (proposal: Proposal): boolean =>
    (proposal.minutes ?? 0) <= minutes && proposal.matches <= LIMITS.matches;
  const fitting = kindsFor(entrants).flatMap((kind) => kind.map(plan).find(fits) ?? []);
  const formats = fitting.sort((a, b) => b.fewestMatches - a.fewestMatches);
  return { minutes, formats: formats.length > 0 ? formats : [plan(cup(entrants))] };
}
