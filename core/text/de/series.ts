export const series = {
  match: 'Spiel {{match}} von {{bestOf}}',
  matchAt: 'Spiel {{match}} von {{bestOf}} · Serie {{wins}}',
  replay: 'Wiederholung',
  replayAt: 'Wiederholung · Serie {{wins}}',
  decided: 'Serie entschieden',
  bestOf: 'Best of {{bestOf}}',
  bestLeft: 'Bester Verbliebener',
  rankLeft: '{{rank}} der Verbliebenen',
  finalRound: 'Endrunde',
  level: '{{score}} · wird wiederholt ↵',
  rounds: {
    all: 'jede Runde',
    earlier: 'frühe Runden',
    lastSixteen: 'Achtelfinale',
    quarterFinal: 'Viertelfinale',
    semiFinal: 'Halbfinale',
    final: 'Finale',
    placement: 'Platzierungsspiele',
  },
  rules: {
    bestOf: 'Best of {{bestOf}}: {{rounds}}.',
    walkover: 'Wer nicht antritt, verliert die ganze Serie.',
    replay: 'Ein Unentschieden wird wiederholt, bis es einen Sieger gibt.',
    reseed: 'Jede weitere Runde wird unter den Verbliebenen neu gesetzt.',
    seeds_one: 'Nur der Beste ist gesetzt, die Übrigen werden gelost.',
    seeds_other: 'Die besten {{count}} sind gesetzt, die Übrigen werden gelost.',
  },
  form: {
    openKind: 'Gespielt als',
    usualOpen: 'Schweizer System und K.-o.',
    series: 'Serien: Best of 3, 5 oder 7',
    single: 'Ein Spiel',
    rounds: {
      earlier: 'Frühe Runden',
      lastSixteen: 'Achtelfinale',
      quarterFinal: 'Viertelfinale',
      semiFinal: 'Halbfinale',
      final: 'Finale',
      placement: 'Um Plätze',
    },
    replay: 'Unentschieden wiederholen, ohne Elfmeterschießen',
    reseed: 'Jede Runde neu setzen',
    fewSeeds: 'Nur die Besten gesetzt',
    seeds: 'Gesetzte',
  },
  article: { series: '{{wins}} in einer Best-of-{{bestOf}}-Serie', replay: '{{goals}} im Wiederholungsspiel' },
};

export const seriesRefusals = {
  'invalid-format/team-series':
    'Phase {{number}} hat Serien oder Wiederholungsspiele, die Mannschaften nicht spielen können: Bei Gleichstand gibt es ein Entscheidungsspiel.',
  'impossible-score/replayed':
    'Ein Unentschieden wird hier wiederholt; das Ergebnis gilt also ohne Verlängerung und Elfmeterschießen.',
  'inconsistent/series': 'Die Serie der Begegnung {{number}} hat nicht die Spiele, die ihre Ergebnisse verlangen.',
};
