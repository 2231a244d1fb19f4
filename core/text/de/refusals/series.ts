export const seriesRefusals = {
  'invalid-format/team-series':
    'Phase {{number}} hat Serien oder Wiederholungsspiele, die Mannschaften nicht spielen können: Bei Gleichstand gibt es ein Entscheidungsspiel.',
  'impossible-score/replayed':
    'Ein Unentschieden wird hier wiederholt; das Ergebnis gilt also ohne Verlängerung und Elfmeterschießen.',
  'inconsistent/series': 'Die Serie der Begegnung {{number}} hat nicht die Spiele, die ihre Ergebnisse verlangen.',
};
