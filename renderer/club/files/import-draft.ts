import { create } from 'zustand';
import type { NamedFile } from '../../../core/api/desktop.ts';
import { navigate } from '../../ui/navigation.ts';
import type { ImportChoices } from './use-preview.ts';

interface ImportDraft {
  readonly file: NamedFile | null;
  readonly choices: ImportChoices;
}

const NO_DRAFT: ImportDraft = { file: null, choices: {} };

/** Keeps the file while the user visits another screen. It is too large for the drafts that survive a reload. */
export const useImportDraft = create<ImportDraft>(() => NO_DRAFT);

/** Pasted text has no name, and its encoding is known. `into` names the competition that the results are for. */
export const reviewFile = (file: NamedFile | null, into?: string): void =>
  useImportDraft.setState({
    file,
    choices: { ...(file?.name === '' && { encoding: 'utf-8' }), ...(into && { name: into }) },
  });

/** Opens the import for results of this competition, whatever file was being looked at. */
export function importInto(competitionId: number): void {
  reviewFile(null);
  navigate(`/import?into=${competitionId}`);
}

export const changeChoices = (changes: ImportChoices): void =>
  useImportDraft.setState(({ choices }) => ({ choices: { ...choices, ...changes } }));
