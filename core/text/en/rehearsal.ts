export const rehearsal = {
  mark: 'Rehearsal',
  marked: 'Rehearsal: {{title}}',
  yes: 'yes',
  nothingCounts: 'Nothing here counts.',
  menu: 'Rehearse',
  question: 'Rehearse “{{name}}”?',
  explanation:
    'You work on a copy, in which a press fills in results. Try the tables, the board and the phones: nothing of it is kept. The rest of the club cannot be changed meanwhile.',
  begin: 'Begin the rehearsal',
  play: 'Fill in results',
  playToTheEnd: 'Play to the end',
  end: 'End the rehearsal',
  ended: 'The rehearsal is over, and everything is as it was before.',
  noPlay: 'Nothing is played on screen during a rehearsal',
  noPlayText: 'End the rehearsal first, so that no result of yours is lost with it.',
  codes: 'Rehearsal: a code that was made in it ends with it.',
};
