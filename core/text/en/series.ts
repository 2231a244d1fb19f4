/** Series, replays and the ways of seeding. */
export const series = {
  match: 'Match {{match}} of {{bestOf}}',
  matchAt: 'Match {{match}} of {{bestOf}} · Series {{wins}}',
  replay: 'Replay',
  replayAt: 'Replay · Series {{wins}}',
  decided: 'series decided',
  bestOf: 'Best of {{bestOf}}',
  bestLeft: 'Best seed left',
  rankLeft: '{{rank}} best left',
  finalRound: 'Final round',
  level: '{{score}} · level, to be replayed ↵',
  rounds: {
    all: 'every round',
    earlier: 'the early rounds',
    lastSixteen: 'the round of 16',
    quarterFinal: 'the quarter-finals',
    semiFinal: 'the semi-finals',
    final: 'the final',
    placement: 'matches for places',
  },
  rules: {
    bestOf: 'Best of {{bestOf}}: {{rounds}}.',
    walkover: 'A walkover gives away the whole series.',
    replay: 'A level match is replayed until it has a winner.',
    reseed: 'Each later round is seeded afresh, among those who are left.',
    seeds_one: 'Only the best is seeded, and the rest are drawn by lot.',
    seeds_other: 'The best {{count}} are seeded, and the rest are drawn by lot.',
  },
  form: {
    openKind: 'Played as',
    usualOpen: 'Swiss and knockout',
    series: 'Series: best of 3, 5 or 7',
    single: 'One match',
    rounds: {
      earlier: 'Early rounds',
      lastSixteen: 'Round of 16',
      quarterFinal: 'Quarter-finals',
      semiFinal: 'Semi-finals',
      final: 'Final',
      placement: 'For places',
    },
    replay: 'Replay a level match, without penalties',
    reseed: 'Seed each round afresh',
    fewSeeds: 'Best few seeded',
    seeds: 'Seeds',
  },
  article: { series: '{{wins}} in a best-of-{{bestOf}} series', replay: '{{goals}} in a replay' },
};

export const seriesRefusals = {
  'invalid-format/team-series':
    'Stage {{number}} has series or replays, which teams cannot play: a level meeting has a deciding game.',
  'impossible-score/replayed': 'A level match is replayed here, so enter its score without extra time or penalties.',
  'inconsistent/series': 'The series of fixture {{number}} does not have the matches that its results call for.',
};
