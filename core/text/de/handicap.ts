export const handicap = {
  title: 'Vorgabe',
  step: 'Vorgabe {{step}}',
  hint: 'Gleicht ein Spiel zwischen ungleich Starken aus.',
  aids: 'Langsamere Schüsse aufs eigene Tor, ein Torwart, der hilft, und ein ruhigerer Fuß.',
  aidsAndGoals_one:
    'Langsamere Schüsse aufs eigene Tor, ein Torwart, der hilft, ein ruhigerer Fuß und {{count}} Tor Vorsprung.',
  aidsAndGoals_other:
    'Langsamere Schüsse aufs eigene Tor, ein Torwart, der hilft, ein ruhigerer Fuß und {{count}} Tore Vorsprung.',
  goals_one: '{{count}} Tor Vorsprung',
  goals_other: '{{count}} Tore Vorsprung',
  unrated: 'Ein Spiel mit Vorgabe ändert keine Wertung.',
  score: '{{score}} (mit Vorgabe)',
  scoreFrom: '{{score}} (ab {{start}})',
  suggestion: {
    next: 'Für ein knapperes Spiel: {{steps}}.',
    step: 'Vorgabe {{step}} für {{name}}',
    none: 'Keine Vorgabe für {{name}}',
    take: 'Damit noch einmal',
    sinceLast: 'Nach ihrem letzten Spiel: {{steps}}.',
    set: 'Übernehmen',
  },
  started: 'Vorsprung: {{start}}. Gib das Ergebnis samt diesen Toren ein.',
  rule: {
    label: 'Tore Vorsprung nach Wertung geben',
    every: 'Wertungspunkte je Tor',
    most: 'Höchstzahl der Tore',
    hint: 'Die Wertungen werden einmal festgehalten: bei der Auslosung oder beim Einschalten. Gespielte Spiele bleiben, wie sie sind.',
    sentence_one:
      'Wer mindestens {{every}} Wertungspunkte weniger hat, bekommt ein Tor Vorsprung, gezeigt als (+1). Es gehört zum Ergebnis, und ein solches Spiel ändert keine Wertung.',
    sentence_other:
      'Die schwächere Seite bekommt je {{every}} Wertungspunkte Abstand ein Tor Vorsprung, höchstens {{count}}, gezeigt als (+1). Diese Tore gehören zum Ergebnis, und ein solches Spiel ändert keine Wertung.',
  },
};
