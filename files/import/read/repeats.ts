import { partnersIn } from '../../../core/club/people/player.ts';
import type { DraftFixture } from './drafts.ts';
import type { Findings } from './findings.ts';
import type { Spellings } from './names.ts';

/** Two people can play twice with the same score, but more often the row was pasted twice. */

/** By chance, about one rematch in twenty ends as an earlier one did. */
const MOST_REPEATS_BY_CHANCE = 1 / 5;

/** Maps each result that repeats an earlier row to that earlier row. */
function repeatsAmong(
  drafts: readonly DraftFixture[],
  names: ReadonlyMap<Spellings, string>,
): Map<DraftFixture, DraftFixture> {
  // A pair is the same whichever partner stands first.
  const sideKeys = new Map([...names].map(([side, name]) => [side, partnersIn(name).sort().join(' / ')]));
  const pairings = new Set<string>();
  const latest = new Map<string, DraftFixture>();
  const repeats = new Map<DraftFixture, DraftFixture>();
  const played = drafts.filter(({ score }) => score.goals);
  for (const draft of played) {
    const { players, score, round, date, time } = draft;
    const pairing = `${sideKeys.get(players.home)}\n${sideKeys.get(players.away)}`;
    const figures = [score.goals, score.shootOut].flatMap((pair) => [pair?.home, pair?.away]);
    const key = [pairing, ...figures, round, date, time].join('\n');
    const earlier = latest.get(key);
    if (earlier) repeats.set(draft, earlier);
    latest.set(key, draft);
    pairings.add(pairing);
  }
  if (repeats.size >= MOST_REPEATS_BY_CHANCE * (played.length - pairings.size)) return repeats;
  // With so many rematches, a repeat is suspicious only if it has a round or a date, or directly follows its twin.
  return new Map(
    [...repeats].filter(([{ round, date, place }, earlier]) => round || date || earlier.place.row === place.row - 1),
  );
}

export function withoutRepeats(
  drafts: readonly DraftFixture[],
  names: ReadonlyMap<Spellings, string>,
  findings: Findings,
): readonly DraftFixture[] {
  const leftOut = new Set<DraftFixture>();
  for (const [draft, { place }] of repeatsAmong(drafts, names)) {
    if (findings.ask(draft.place, 'repeats', { first: place.row }) !== 'once') continue;
    findings.account(draft.place, 'notice', 'repeats/once', { first: place.row });
    leftOut.add(draft);
  }
  return drafts.filter((draft) => !leftOut.has(draft));
}
