import { useMemo } from 'react';
import { create } from 'zustand';
import type { EntryForm } from '../../../core/files/entry-form.ts';
import { doubtsInList, type ListDoubts } from '../../../core/files/list-doubts.ts';
import { knownNames, oddNames } from '../../../core/files/odd-names.ts';
import { useRead } from '../../api/hooks.ts';

/** The names and columns that the user has said are right as they stand. Every other answer rewrites the text. */
const useKept = create<ReadonlySet<string>>(() => new Set());

export const keep = (keys: readonly string[]): void => useKept.setState((kept) => new Set([...kept, ...keys]), true);

export const columnKey = ({ column, sets }: ListDoubts['columns'][number]): string =>
  [column, ...sets.map(({ value }) => value).sort()].join('\n');

/** The open questions about a list. `namesIn` finds the names where a line holds several, as for pairs and teams. */
export function useListDoubts(
  text: string,
  namesIn?: (text: string) => string[],
  formColumns?: EntryForm['columns'],
): ListDoubts & { readonly count: number } {
  const { data: club } = useRead('players.list', {});
  const known = useMemo(() => knownNames(club ?? []), [club]);
  const kept = useKept();
  const all = useMemo(
    (): ListDoubts =>
      namesIn
        ? { names: oddNames([...new Set(namesIn(text))], { known, isHeading: () => false }), columns: [] }
        : doubtsInList(
            text,
            known,
            formColumns?.map(({ at }) => at),
          ),
    [text, namesIn, known, formColumns],
  );
  const names = all.names.filter(({ name }) => !kept.has(name));
  const columns = all.columns.filter((column) => !kept.has(columnKey(column)));
  return { names, columns, count: names.length + columns.length };
}
