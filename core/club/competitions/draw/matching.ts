// The original, `edmonds-blossom`, assigns to three undeclared variables. That throws in our build, which is an ES module
// and so runs in strict mode. This copy differs only in declaring them.
// @ts-expect-error The package ships no types.
import blossom from 'edmonds-blossom-fixed';

export type Edge = [from: number, to: number, cost: number];

/** As many pairs as possible, at the least total cost. Gives each vertex's partner, or -1. Costs are whole numbers. */
export function cheapestMatching(vertices: number, edges: readonly Edge[]): number[] {
  const ceiling = edges.reduce((highest, [, , cost]) => Math.max(highest, cost), 0) + 1;
  const weighted = edges.map(([from, to, cost]) => [from, to, 2 * (ceiling - cost)]);
  const partners: number[] = blossom(weighted, true);
  return Array.from({ length: vertices }, (_, vertex) => partners[vertex] ?? -1);
}
