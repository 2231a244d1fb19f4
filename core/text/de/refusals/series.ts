export const seriesRefusals = {
  'invalid-format/team-series':
    'Phase {{number}} hat Serien oder Wiederholungsspiele, die Mannschaften nicht spielen können: Bei Gleichstand gibt es ein Entscheidungsspiel.',
  'impossible-score/replayed':
    'Ein Unentschieden wird hier wiederholt; das Ergebnis gilt also ohne Verlängerung und Elfmeterschießen.',
  'series-in-one-row': 'Eine Serie wird Spiel für Spiel eingetragen; gib jedem Spiel eine Zeile mit seinen Toren.',
  'inconsistent/series': 'Die Serie der Begegnung {{number}} hat nicht die Spiele, die ihre Ergebnisse verlangen.',
};
