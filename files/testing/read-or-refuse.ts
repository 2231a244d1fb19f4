import { readFile } from '../import/read/read-file.ts';

/** Rejects with the file's first problem, as an import does. */
export async function readOrRefuse(...input: Parameters<typeof readFile>): Promise<void> {
  (await readFile(...input)).findings.insistOnNoProblem();
}
