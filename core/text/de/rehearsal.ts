export const rehearsal = {
  mark: 'Probelauf',
  marked: 'Probelauf: {{title}}',
  yes: 'ja',
  nothingCounts: 'Nichts davon zählt.',
  menu: 'Probelauf',
  question: 'Probelauf für „{{name}}“?',
  explanation:
    'Du arbeitest an einer Kopie, in der ein Knopfdruck Ergebnisse einträgt. Probiere Platten, Anzeigetafel und Handys aus: Nichts davon bleibt. Der übrige Verein lässt sich so lange nicht ändern.',
  begin: 'Probelauf beginnen',
  play: 'Ergebnisse eintragen',
  playToTheEnd: 'Zu Ende spielen',
  end: 'Probelauf beenden',
  ended: 'Der Probelauf ist vorbei, und alles ist wie vorher.',
  noPlay: 'Während eines Probelaufs wird nicht am Bildschirm gespielt',
  noPlayText: 'Beende zuerst den Probelauf, damit kein Ergebnis von dir mit ihm verloren geht.',
  codes: 'Probelauf: Ein Code, der darin erzeugt wurde, endet mit ihm.',
};
