import type { TaskContext } from '../../context.ts';
import type { FileTaskInput, FileTaskName, FileTaskOutput } from './thread.ts';

/** Smaller jobs take less time than starting a thread. Rows cost far more in a PDF than in other formats. */
export const FEWEST_FOR_A_THREAD = { rows: 5_000, pdfRows: 400, siteRows: 1_000, bytes: 50_000 };

/** The readers and writers are loaded only once a file is asked for. */
export async function run<Name extends FileTaskName>(
  name: Name,
  input: FileTaskInput<Name>,
  isLarge: boolean,
  context: TaskContext,
): Promise<FileTaskOutput<Name>> {
  const { runHere, runOnThread } = await import('./thread.ts');
  return (isLarge ? runOnThread : runHere)(name, input, context);
}
