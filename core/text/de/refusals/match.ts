export const matchRefusals = {
  'impossible-report/goals': 'Das Ergebnis passt nicht zur Liste der Tore.',
  'impossible-report/shoot-out-score':
    'Ein Ergebnis vom Elfmeterschießen gehört genau zu den Spielen, die so entschieden wurden.',
  'impossible-report/shoot-out-winner': 'Ein Elfmeterschießen folgt auf ein Unentschieden und hat einen Sieger.',
  'impossible-report/extra-time': 'Ein in der Verlängerung entschiedenes Spiel kann nicht unentschieden enden.',
  'impossible-report/golden-goal': 'Ein Golden Goal gewinnt mit genau einem Tor Vorsprung.',
  'impossible-report/late': 'Ein Tor oder Foul liegt nach dem Spielende.',
  'impossible-report/minute': 'Die Minute eines Tores passt nicht zu seiner Zeit.',
  'impossible-report/saves': 'Ein Torwart hat mehr Paraden, als es Schüsse gab.',
  'impossible-report/colour': 'Eine Seite hat die Farbe öfter gehalten, als sie den Ball vorgelegt hat.',
  'not-computers': 'Im Zeitraffer läuft nur eine offene Partie zwischen zwei Computern.',
  'report-differs': 'Dieses Spiel wurde schon mit einem anderen Ergebnis gespeichert.',
  'damaged-match': 'Was von diesem Spiel gespeichert wurde, ist beschädigt und nicht lesbar.',
  'match-taken-over': 'Dieses Spiel wurde in einem anderen Fenster fortgesetzt.',
  'match-stalled': 'Das Spiel wurde abgebrochen, weil niemand geschossen hat und die Schussuhr aus ist.',
  'wrong-settings': 'Dieses Spiel folgt nicht den Spieleinstellungen seines Wettbewerbs.',
};
