/** The names in the sample club. */
export const sample = {
  marked: '{{name}} (sample)',
  season: 'Club season',
  events: {
    opening: 'Opening night',
    cup: 'Club cup',
    open: 'Open',
    night: 'Club night',
    league: 'Club league',
    doubles: 'Doubles cup',
  },
  clubs: { north: 'TKC North', harbour: 'Harbour Kickers' },
  categories: { juniors: 'Juniors', veterans: 'Veterans' },
  venue: 'Club room',
} as const;
