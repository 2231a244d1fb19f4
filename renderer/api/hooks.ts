import {
  keepPreviousData,
  QueryClient,
  skipToken,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { CallName, InputOf, OutputOf } from '../../core/api/contract.ts';
import type { HostEvent } from '../../core/api/events.ts';
import { call } from './client.ts';
import { transport } from './transport.ts';

/** Answers stay fresh until a change event says otherwise; the host is local, so "offline" means nothing. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, retry: false, networkMode: 'always', refetchIntervalInBackground: true },
    mutations: { networkMode: 'always' },
  },
});

/**
 * Refetches after a change. Invalidating does not restart a query's first fetch, whose answer may be older than the
 * change, so those queries are fetched once more afterwards.
 */
export function askAgain(name?: CallName): void {
  const filters = { queryKey: name && [name] };
  const unanswered = queryClient
    .getQueryCache()
    .findAll({ ...filters, fetchStatus: 'fetching', predicate: ({ state }) => state.data === undefined });
  void queryClient.invalidateQueries(filters).then(() => {
    if (unanswered.length > 0) void queryClient.invalidateQueries({ predicate: (query) => unanswered.includes(query) });
  });
}

/** A live answer: it is asked again after every change, and with `everyMs` as time passes. A null input asks nothing yet. */
export function useRead<Name extends CallName>(
  name: Name,
  input: InputOf<Name> | null,
  { keepPrevious, everyMs }: { keepPrevious?: boolean; everyMs?: number } = {},
): UseQueryResult<OutputOf<Name>> {
  return useQuery({
    queryKey: [name, input],
    queryFn: input === null ? skipToken : () => call(name, input),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: everyMs,
  });
}

/** A write or a task. It succeeds once the answers on screen show the change. */
export function useWrite<Name extends CallName>(name: Name): UseMutationResult<OutputOf<Name>, Error, InputOf<Name>> {
  return useMutation({
    mutationFn: (input: InputOf<Name>) => call(name, input),
    onSuccess: () => queryClient.invalidateQueries(undefined, { cancelRefetch: false }),
  });
}

export function useHostEvents(listener: (event: HostEvent) => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => transport.subscribe((event) => onEvent(event)), []);
}

/** The progress of a long call, from 0 to 1. It is undefined until the call first reports. */
export function useProgress(name: CallName): number | undefined {
  const [share, setShare] = useState<number>();
  useHostEvents((event) => {
    if (event.type === 'progress' && event.call === name) setShare(event.done / event.total);
  });
  return share;
}
