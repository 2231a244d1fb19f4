export const seriesRefusals = {
  'invalid-format/team-series':
    'Stage {{number}} has series or replays, which teams cannot play: a level meeting has a deciding game.',
  'impossible-score/replayed': 'A level match is replayed here, so enter its score without extra time or penalties.',
  'series-in-one-row': 'A series is entered match by match, so give each match a row with its goals.',
  'inconsistent/series': 'The series of fixture {{number}} does not have the matches that its results call for.',
};
