/** Old history and hand-over files have flags where there are unions today. These read them; the schemas check the result. */

const lacks = (value: unknown, field: string): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !(field in value);

export function withUnions(setup: unknown): unknown {
  if (!lacks(setup, 'playedBy')) return setup;
  const { teamSize: size, doubles, imported, entryTerms: terms } = setup;
  return {
    ...setup,
    playedBy: size ? { kind: 'team', size } : { kind: doubles ? 'pair' : 'person' },
    origin: imported ? { kind: 'imported' } : terms ? { kind: 'entry-list', terms } : { kind: 'drawn' },
  };
}

/** `teamName` also held the former name of a person or a pair. A pair that had lost its second player listed only the first. */
export function withKind(entrant: unknown): unknown {
  if (!lacks(entrant, 'kind') || !Array.isArray(entrant.players)) return entrant;
  const { teamName, players } = entrant;
  if (players.length > 2) return { ...entrant, kind: 'team' };
  const formerName = teamName ?? undefined;
  const isPair = players.length === 2 || (teamName !== null && players[0] !== null);
  return isPair
    ? { ...entrant, kind: 'pair', players: [players[0], players[1] ?? null], formerName }
    : { ...entrant, kind: 'person', formerName };
}
