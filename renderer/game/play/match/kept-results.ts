import { type SavedMatch, savedMatchSchema } from '../../../../core/api/matches.ts';
import { queryClient } from '../../../api/hooks.ts';

// The club's database may be the very thing that fails, so a finished match is also kept in the browser's own storage.

const PREFIX = 'unsent-result:';
const LAST_MATCH = 'last-finished-match';

export const KEPT_RESULTS_QUERY = ['kept results'];

const read = (json: string | null): SavedMatch | undefined =>
  savedMatchSchema.safeParse(JSON.parse(json ?? 'null')).data;

export const keptResults = (): SavedMatch[] =>
  Object.keys(localStorage).flatMap((name) => (name.startsWith(PREFIX) && read(localStorage.getItem(name))) || []);

/** A match that waits to be stored, or the one that this window finished last, so that a reload shows it again. */
export const finishedMatch = (key: string): SavedMatch | undefined =>
  [localStorage.getItem(PREFIX + key), sessionStorage.getItem(LAST_MATCH)]
    .map(read)
    .find((saved) => saved?.lineUp.key === key);

export function keepResult(saved: SavedMatch): void {
  const json = JSON.stringify(saved);
  localStorage.setItem(PREFIX + saved.lineUp.key, json);
  sessionStorage.setItem(LAST_MATCH, json);
}

export function forgetResult(key: string): void {
  localStorage.removeItem(PREFIX + key);
  void queryClient.invalidateQueries({ queryKey: KEPT_RESULTS_QUERY });
}

/** Unlike a result that has been stored, a discarded one must not come back with a reload. */
export function discardResult(key: string): void {
  forgetResult(key);
  if (finishedMatch(key)) sessionStorage.removeItem(LAST_MATCH);
}
