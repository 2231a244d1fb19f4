import { z } from 'zod';

export const OLDEST = 120;
const age = z.int().min(0).max(OLDEST).nullable();

/** The ages that a category takes, both included. Null leaves that end open. */
export const ageLimitSchema = z.object({ category: z.string(), from: age, upTo: age });
export type AgeLimit = Readonly<z.output<typeof ageLimitSchema>>;

/** Only the year of birth is known, so a person's age on any day is the one that he reaches in that calendar year. */
const ageOn = (date: string, birthYear: number): number => Number(date.slice(0, 4)) - birthYear;

/** Someone's categories on a day. If his year of birth is known, it alone decides those that have age limits. */
export function categoriesOn(
  date: string,
  given: readonly string[],
  birthYear: number | null,
  limits: readonly AgeLimit[],
): readonly string[] {
  if (birthYear === null || limits.length === 0) return given;
  const age = ageOn(date, birthYear);
  return [
    ...given.filter((name) => !limits.some(({ category }) => category === name)),
    ...limits.flatMap(({ category, from, upTo }) => (age >= (from ?? 0) && age <= (upTo ?? age) ? category : [])),
  ];
}
