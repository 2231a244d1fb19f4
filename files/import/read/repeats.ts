import { partnersIn } from '../../../core/club/people/player.ts';
import type { DraftFixture } from './drafts.ts';
import type { Findings } from './findings.ts';
import type { Spellings } from './names.ts';

/** Two people can play twice with one score, but more often that is a row which was pasted twice. */

/** By chance, about one rematch in twenty ends as an earlier one did. */
const MOST_REPEATS_BY_CHANCE = 1 / 5;

/** From each result that stands in an earlier row too, to that row. */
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
    const key = [
      pairing,
      score.goals?.home,
      score.goals?.away,
      score.shootOut?.home,
      score.shootOut?.away,
      round,
      date,
      time,
    ].join('\n');
    const earlier = latest.get(key);
    if (earlier) repeats.set(draft, earlier);
    latest.set(key, draft);
    pairings.add(pairing);
  }
  if (repeats.size >= MOST_REPEATS_BY_CHANCE * (played.length - pairings.size)) return repeats;
  // The file is full of rematches, so only a round, a day or the row before makes a repeat stand out.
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
