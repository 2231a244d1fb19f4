import type { Score, StoredFoul } from '../../../../core/club/competitions/score.ts';
import type { FixtureView } from '../../../../core/club/competitions/views/types.ts';
import { scoreText } from '../../../../core/club/competitions/wording.ts';
import { toast } from '../../../ui/toast.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

interface EnterResult {
  /** Answers whether the result is stored; `error` says why not. */
  enter(score: Score, fouls?: StoredFoul[]): Promise<boolean>;
  readonly error: Error | null;
  readonly isPending: boolean;
}

/** Stores a score and repeats it in a toast, so that a typing mistake is noticed at once. */
export function useEnterResult(fixture: FixtureView): EnterResult {
  const { t, say, sides } = useTexts();
  const { mutateAsync, error, isPending } = useCommand('results.enter');
  const enter: EnterResult['enter'] = async (score, fouls) => {
    const saved = await mutateAsync({ fixtureId: fixture.id, ...score, fouls }).then(
      () => true,
      () => false,
    );
    if (saved) toast(t('result.saved', { ...sides(fixture), score: say(scoreText(score)) }));
    return saved;
  };
  return { enter, error, isPending };
}
