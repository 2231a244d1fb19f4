import { atLeast, atMost, type Measurement } from './measurement.ts';
import { trial } from './result-files/trial.ts';

const FILES = 5_000;

export async function measure(): Promise<Measurement[]> {
  const [different, misspelt, questions]: [number[], number[], string[]] = [[], [], []];
  for (let seed = 1; seed <= FILES; seed++) {
    const { outcome, detail } = await trial(seed);
    if (outcome === 'asked') questions.push(detail);
    if (outcome === 'misspelt') misspelt.push(seed);
    if (outcome === 'silently different') different.push(seed);
  }
  const asked = [...Map.groupBy(questions, (code) => code)].map(([code, { length }]) => `${code} ${length}`).join(', ');
  return [
    atMost(
      'Generated files that give another table in silence',
      different.length,
      0,
      `of ${FILES}; seeds: ${different.join(', ') || 'none'}`,
    ),
    atMost('Generated files in Windows-1252 that are taken for another code page', misspelt.length, 0, `of ${FILES}`),
    atLeast(
      'Generated files that need no help, %',
      (100 * (FILES - questions.length - different.length - misspelt.length)) / FILES,
      95,
      `asked: ${asked}`,
    ),
  ];
}
