import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { useState } from 'react';
import type { Review, ReviewRequest } from '../../../core/game/coach/review.ts';
import { startWorker } from '../play/computer/start-worker.ts';

/** Worked out in a worker, once: no change to the club can alter a match's review. */
export function useReview({ kicks, side, ruleSet }: ReviewRequest): [UseQueryResult<Review>, number] {
  const [share, setShare] = useState(0);
  const request = { kicks, side, ruleSet };
  const query = useQuery({
    queryKey: ['review', request],
    staleTime: 'static',
    gcTime: 60 * 60_000,
    async queryFn({ signal }) {
      const done = new AbortController();
      const ask = startWorker(AbortSignal.any([signal, done.signal]));
      const onProgress = proxy((now: number) => setShare(now));
      return ask((computer) => computer.review(request, onProgress)).finally(() => done.abort());
    },
  });
  return [query, share];
}
