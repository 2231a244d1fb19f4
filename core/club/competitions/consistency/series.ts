import { dequal } from 'dequal';
import { type Fixture, sequelTo } from '../competition.ts';
import { lacksSequel } from '../state/series.ts';
import type { State } from '../state/state.ts';
import { demandOf } from './values.ts';

/** Each series has exactly the matches that its results call for, and each of those repeats the first. */
export function checkSequels({ competition, fixtures }: State): void {
  const needed = new Map(fixtures.map(({ fixture }) => [fixture.id, fixture]));
  const repeats = (fixture: Fixture, first: Fixture | undefined, number: number): boolean =>
    !!first && dequal({ ...fixture, ...sequelTo(first, number) }, fixture);
  for (const fixture of competition.fixtures) {
    const { id, sequel } = fixture;
    if (sequel) demandOf(fixture, needed.has(id) && repeats(fixture, needed.get(sequel.of), sequel.number), 'series');
  }
  for (const match of fixtures) demandOf(match.fixture, !lacksSequel(match), 'series');
}
