/** Handicaps on screen, and a competition's goals of start. */
export const handicap = {
  title: 'Handicap',
  step: 'Handicap {{step}}',
  hint: 'Evens out a match between unequal players.',
  aids: 'Slower shots to save, a keeper who helps and a steadier foot.',
  aidsAndGoals_one: 'Slower shots to save, a keeper who helps, a steadier foot and {{count}} goal of start.',
  aidsAndGoals_other: 'Slower shots to save, a keeper who helps, a steadier foot and {{count}} goals of start.',
  goals_one: '{{count}} goal of start',
  goals_other: '{{count}} goals of start',
  unrated: 'With a handicap, a match moves no rating.',
  score: '{{score}} (handicap)',
  scoreFrom: '{{score}} (from {{start}})',
  suggestion: {
    next: 'For a closer match: {{steps}}.',
    step: 'Handicap {{step}} for {{name}}',
    none: 'No handicap for {{name}}',
    take: 'Play again with it',
    sinceLast: 'After their last match: {{steps}}.',
    set: 'Set this',
  },
  started: 'Goals of start: {{start}}. Enter the score with them.',
  rule: {
    label: 'Give goals of start by rating',
    every: 'Rating points for each goal',
    most: 'Most goals',
    hint: 'The ratings are noted once, at the draw or when you switch this on. Matches already played stay as they are.',
    sentence_one:
      'A side rated at least {{every}} points lower gets one goal of start, shown as (+1). Scores include it, and such a match moves no rating.',
    sentence_other:
      'The lower rated side gets a goal of start for every {{every}} points between the two, at most {{count}}, shown as (+1). Scores include these goals, and such a match moves no rating.',
  },
};
