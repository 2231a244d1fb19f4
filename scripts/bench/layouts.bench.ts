import { atLeast, atMost, type Measurement } from './measurement.ts';
import { trial } from './result-files/trial.ts';

const FILES = 5_000;

export async function measure(): Promise<Measurement[]> {
  const [different, questions]: [number[], string[]] = [[], []];
  for (let seed = 1; seed <= FILES; seed++) {
    const { outcome, detail } = await trial(seed);
    if (outcome === 'asked') questions.push(detail);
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
    atLeast(
      'Generated files that need no help, %',
      (100 * (FILES - questions.length - different.length)) / FILES,
      95,
      `asked: ${asked}`,
    ),
  ];
}
