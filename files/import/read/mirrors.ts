import { type BySide, otherSide, type Side } from '../../../core/vocabulary.ts';
import type { DraftFixture } from './drafts.ts';
import type { Findings } from './findings.ts';
import type { Spellings } from './names.ts';

/**
 * Some files list each match twice, once from each side. Others have return matches, which may mirror the first by
 * chance.
 */

export interface MirrorTask {
  readonly names: ReadonlyMap<Spellings, string>;
  /** True if the columns are a player and an opponent, instead of home and away. */
  readonly isOneSided: boolean;
  readonly isCrossTable: boolean;
  /** The user's answer. */
  readonly mirrored: boolean | undefined;
  readonly findings: Findings;
}

/** Maps each row that mirrors an earlier row to that earlier row. */
function twinsAmong(
  drafts: readonly DraftFixture[],
  keyOf: (draft: DraftFixture, first: Side) => string,
): Map<DraftFixture, DraftFixture> {
  const waiting = new Map<string, DraftFixture[]>();
  const twins = new Map<DraftFixture, DraftFixture>();
  for (const draft of drafts) {
    const earlier = waiting.get(keyOf(draft, 'away'))?.pop();
    if (earlier) twins.set(draft, earlier);
    else {
      const key = keyOf(draft, 'home');
      if (!waiting.get(key)?.push(draft)) waiting.set(key, [draft]);
    }
  }
  return twins;
}

/** Whether the file lists each match twice. Undefined if the user must be asked. */
function isMirrored(
  drafts: readonly DraftFixture[],
  twins: ReadonlyMap<DraftFixture, DraftFixture>,
  isOneSided: boolean,
): boolean | undefined {
  const played = drafts.filter(({ score }) => score.goals).length;
  const pairs = [...twins].filter(([{ score }]) => score.goals || played === 0);
  const share = (2 * pairs.length) / (played || drafts.length);
  if (isOneSided) return share === 1 ? true : share >= 0.5 ? undefined : false;
  const hasWinner = ({ score: { goals } }: DraftFixture): boolean => goals !== null && goals.home !== goals.away;
  const isTelling = pairs.length > 1 && pairs.some(([draft]) => hasWinner(draft));
  if (!isTelling || share < 0.6) return false;
  const before = new Map(drafts.map((draft, at) => [draft, drafts[at - 1]]));
  const belongTogether = pairs.every(([second, first]) => second.date !== '' || before.get(second) === first);
  return share === 1 && belongTogether ? true : undefined;
}

export function withoutMirrors(drafts: readonly DraftFixture[], task: MirrorTask): readonly DraftFixture[] {
  const { names, isOneSided, isCrossTable, findings } = task;
  // If every row has a different number, the numbers are not rounds.
  const hasRounds = new Set(drafts.map(({ round }) => round)).size < drafts.length;
  const meeting = ({ players, round, date }: DraftFixture, first: Side): string =>
    `${names.get(players[first])}\n${names.get(players[otherSide(first)])}\n${hasRounds ? round : ''}\n${date}`;
  const goalsFrom = (goals: BySide<number> | null, first: Side): string =>
    `${goals?.[first]}:${goals?.[otherSide(first)]}`;
  const twins = twinsAmong(
    drafts,
    (draft, first) => `${meeting(draft, first)}\n${goalsFrom(draft.score.goals, first)}`,
  );
  const mirrored = task.mirrored ?? isMirrored(drafts, twins, isOneSided);
  if (mirrored === undefined) findings.problem(null, 'mirror-ambiguous', { count: twins.size });
  if (!mirrored) {
    // Our own guess that the file is not mirrored still leaves single twins to ask about.
    const isGuess = task.mirrored === undefined && mirrored === false && !isCrossTable;
    for (const [{ place, score, date }, first] of twins)
      if (isGuess && score.goals && (isOneSided || date !== ''))
        findings.problem(place, 'mirror-ambiguous/row', { first: first.place.row });
    return drafts;
  }
  const firsts = new Set(twins.values());
  const single = drafts.filter((draft) => !twins.has(draft) && !firsts.has(draft));
  for (const [{ place }, first] of twinsAmong(single, meeting))
    findings.problem(place, 'mirror-contradicts', { first: first.place.row });
  // A cross table's row holds other matches too.
  for (const [{ place }, first] of isCrossTable ? [] : twins)
    findings.account(place, 'notice', 'rows-mirrored/row', { first: first.place.row });
  findings.notice(null, 'rows-mirrored');
  return drafts.filter((draft) => !twins.has(draft));
}
