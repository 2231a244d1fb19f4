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

export const rehearsalRefusals = {
  'in-rehearsal': 'Das gehört nicht zum Probelauf und ginge mit ihm verloren; beende ihn zuerst.',
  'no-rehearsal': 'Es läuft kein Probelauf.',
  'nothing-to-rehearse': 'Hier ist alles gespielt oder archiviert, also gibt es nichts zu proben.',
  'phones-are-on':
    'Schalte zuerst die Handys ab, damit kein echtes Ergebnis im Probelauf landet. Du kannst sie darin wieder einschalten.',
  'rehearsal-stuck': '„{{name}}“ kommt von selbst nicht weiter; prüfe, ob es genug Teilnehmer für seinen Modus hat.',
  'rehearsal-app-only': 'Einen Probelauf gibt es nur in der App.',
};
