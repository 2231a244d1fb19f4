export const clubRefusals = {
  'unknown-match': 'Es gibt kein Spiel mit der Nummer {{id}}.',
  'unknown-player': 'Es gibt keinen Spieler mit der Nummer {{id}}.',
  'unknown-season': 'Es gibt keine Saison mit der Nummer {{id}}.',
  'name-empty': 'Der Name ist leer.',
  'name-too-long': 'Der Name „{{start}}…“ ist länger als {{most}} Zeichen.',
  'name-taken/player': 'Es gibt schon einen Spieler namens „{{name}}“.',
  'name-taken/career':
    'Jemand namens „{{name}}“ hat eine Karriere. Lege diesen Namen als Spieler an und führe die beiden dann zusammen.',
  'name-taken/archived': 'Es gibt schon einen archivierten Spieler namens „{{name}}“.',
  'name-taken/season': 'Es gibt schon eine Saison namens „{{name}}“.',
  'not-finished': '„{{name}}“ ist noch nicht beendet und hat daher keine Platzierungen.',
  'same-player/match': '„{{name}}“ kann nicht gegen sich selbst spielen.',
  'same-player/merge': 'Wähle zwei verschiedene Spieler.',
  'have-met/merge': '„{{kept}}“ und „{{merged}}“ haben gegeneinander gespielt, sind also zwei Personen.',
  'have-met/deleted':
    '„{{kept}}“ und „{{merged}}“ haben im gelöschten Wettbewerb „{{name}}“ gegeneinander gespielt. Lösche ihn endgültig, um sie zusammenzuführen.',
  'have-met/handed':
    '„{{one}}“ und „{{other}}“ sind hier eine Person, haben in dieser Datei aber im selben Spiel gespielt. Bitte den anderen Verein, dieses Ergebnis zu löschen und die Datei erneut zu schicken.',
  'sample-in-use':
    'Der Beispielverein enthält eigene Einträge und wurde daher nicht entfernt. Das Entfernen braucht deine Bestätigung.',
  'person-and-computer': 'Ein Mensch und ein Computergegner lassen sich nicht zusammenführen.',
  'player-erased': '„{{name}}“ wurde gelöscht und lässt sich nicht mehr melden, ändern oder zusammenführen.',
  'unknown-career': 'Diese Karriere gibt es nicht oder nicht mehr.',
  'career-is-played':
    'Die Spiele einer Karriere werden am Bildschirm gespielt. Darin lässt sich nichts eintragen oder ändern.',
  'career-of-computer': '„{{name}}“ ist ein Computer. Eine Karriere ist für Menschen.',
  'kit-locked': 'Dieses Trikot ist ein Preis. Gewinne erst die Medaille dazu.',
  'career-season-open': 'In dieser Saison stehen noch Spiele aus.',
  'career-incomplete': 'Ein Wettbewerb dieser Karriere wurde gelöscht oder geändert; sie kann nicht weitergehen.',
  'no-place-points': 'Eine Saison braucht mindestens Punkte für den ersten Platz.',
  'merged-away': '„{{name}}“ war die zweite Schreibweise eines anderen Spielers und kann nicht spielen.',
  'name-ambiguous': 'Mehrere Spieler heißen „{{name}}“: {{known}}. Gib den Verein dazu an.',
  'bad-pass-number': '„{{text}}“ von {{name}} ist keine Passnummer; sie hat Ziffern und höchstens 30 Zeichen.',
  'bad-birth-year': '„{{text}}“ von {{name}} ist kein Geburtsjahr wie 1984.',
  'pass-taken':
    '{{name}} hat die Passnummer von {{holder}}. Schreibe den Namen wie in der Spielerliste oder korrigiere die Nummer.',
  'takes-no-entries':
    '{{name}} ist nicht in „{{title}}“, und dort wurde ohne Meldeliste ausgelost. Trage dort zuerst eine Nachmeldung ein.',
  'takes-no-entries/finished':
    '{{name}} ist nicht in „{{title}}“, und dieser Wettbewerb ist beendet. Nimm diese Wahl aus der Liste.',
  'not-in-event': 'Einer dieser Wettbewerbe gehört nicht mehr zur Veranstaltung.',
  'paste-instead/encoding':
    'Die Datei ist kein Unicode und kann „{{one}}“ oder „{{other}}“ enthalten. Öffne sie und füge ihre Zellen hier ein.',
  'paste-instead/worksheets':
    'Die Datei hat mehrere Listen ({{names}}). Öffne sie und füge die Zellen einer Liste hier ein.',
  'ages-crossed': 'Niemand ist mindestens {{from}} und höchstens {{upTo}} Jahre alt.',
  'bad-ranking': 'Der Ranglistenplatz „{{ranking}}“ von {{name}} ist keine ganze Zahl ab 1.',
  'unknown-category': '„{{name}}“ ist keine Kategorie des Vereins ({{known}}).',
  'unknown-category/none': '„{{name}}“ ist keine Kategorie des Vereins; er hat noch keine angelegt.',
  'name-taken/category': 'Es gibt schon eine Kategorie namens „{{name}}“.',
  'category-separator':
    '„{{name}}“ läse sich wie zwei Kategorien. Lege sie einzeln an, ohne Komma, Semikolon oder Schrägstrich.',
  'too-many-categories': '„{{name}}“ wäre eine zu viel: Ein Verein hat höchstens {{most}} Kategorien.',
  'logo-unreadable': 'Das Logo ist kein lesbares Bild; das bisherige bleibt.',
  'logo-unreadable/file': '„{{name}}“ ist kein lesbares Bild. Wähle ein PNG, JPEG, WebP oder GIF.',
  'logo-too-large': 'Das Logo ist zu groß: Erlaubt sind {{pixels}} Pixel je Seite und 5 MB.',
  'logo-too-large/file': '„{{name}}“ ist für ein Logo zu groß; erlaubt sind {{megabytes}} MB.',
};
