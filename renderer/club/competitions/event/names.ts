import type { CompetitionView } from '../../../../core/club/competitions/views/types.ts';

/** The names without the words with which they all begin, such as the event's own name. */
export function shortNames(names: readonly string[]): string[] {
  const words = names.map((name) => name.split(' '));
  const shared = words[0]?.findIndex((word, at) => words.some((own) => own[at] !== word || own.length === at + 1)) ?? 0;
  return words.map((own) => own.slice(shared).join(' '));
}

/** The short name of another competition of the open one's event. */
export function otherName({ id, event }: Pick<CompetitionView, 'id' | 'event'>, otherId: number): string | undefined {
  if (!event || otherId === id) return undefined;
  const { competitions } = event;
  return shortNames(competitions.map(({ name }) => name))[competitions.findIndex((one) => one.id === otherId)];
}
