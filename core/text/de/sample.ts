export const sample = {
  marked: '{{name}} (Beispiel)',
  season: 'Vereinssaison',
  events: {
    opening: 'Auftaktabend',
    cup: 'Vereinspokal',
    open: 'Offenes Turnier',
    night: 'Vereinsabend',
    league: 'Vereinsliga',
    doubles: 'Doppelpokal',
  },
  clubs: { north: 'TKC Nord', harbour: 'Hafenkicker' },
  categories: { juniors: 'Jugend', veterans: 'Senioren' },
  venue: 'Vereinsheim',
} as const;
