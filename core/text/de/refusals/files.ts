export const filesRefusals = {
  'file-too-large': 'Die Datei ist größer als {{megabytes}} MB; mehr lässt sich nicht auf einmal importieren.',
  'file-too-large/unpacked':
    'Entpackt ist die Mappe größer als {{megabytes}} MB; mehr lässt sich nicht auf einmal importieren.',
  'file-too-large/cells':
    'Die Datei reicht über mehr als {{most, number}} Zellen, und mehr lässt sich nicht auf einmal importieren; lösche, was weit außerhalb der Tabelle steht.',
  'file-too-large/contents':
    'Die Datei enthält mehr Text, Formeln oder Formatierungen, als sich auf einmal importieren lassen; kopiere die Werte der Tabelle in eine neue Datei.',
  'too-many-rows': 'Die Datei hat mehr als {{most, number}} Zeilen; mehr lässt sich nicht auf einmal importieren.',
  'too-many-players':
    'Die Datei nennt mehr als {{most, number}} Spieler; mehr lässt sich nicht auf einmal importieren.',
  'not-a-table': 'Die Datei ist weder lesbarer Text noch eine Mappe; speichere sie als XLSX oder als CSV in UTF-8.',
  'not-a-table/archive':
    'Die Datei ist ein Archiv oder stammt aus einem anderen Programm; speichere sie als XLSX oder CSV.',
  'old-workbook':
    'Diese Mappe hat ein Kennwort, ist beschädigt oder älter als Excel 97; speichere sie als XLSX ohne Kennwort oder als CSV.',
  'workbook-damaged':
    'Die Mappe ist beschädigt oder unvollständig; öffne sie in deiner Tabellenkalkulation und speichere sie neu als XLSX.',
  'unknown-worksheet': 'Die Datei hat kein Tabellenblatt „{{name}}“ zum Importieren.',
  'unknown-worksheet/others': 'Die Datei hat kein Tabellenblatt „{{name}}“ zum Importieren, nur {{names}}.',
  'file-empty': 'Die Datei ist leer.',
  'file-empty/results': 'Die Datei hat eine Kopfzeile, aber keine Partien darunter.',
  'file-empty/players': 'Die Datei hat eine Kopfzeile, aber keine Namen darunter.',
  'no-results':
    'Es wurden keine Ergebnisse gefunden, weil keine Kopfzeile die beiden Seiten nennt; schreib „Heim“, „Gast“ und „Ergebnis“ über die Spalten.',
  'no-header':
    'Keine Kopfzeile sagt, was in den Spalten steht; schreib „Heim“, „Gast“ und „Ergebnis“ über Ergebnisse oder „Name“ (oder „Vorname“ und „Nachname“) über Spieler.',
  'unknown-value': 'Keine Zeile hat „{{value}}“ in einer ungelesenen Spalte oder als Überschrift über sich.',
  'unknown-name': 'Die Datei enthält keinen Namen „{{name}}“.',
  'merge-unknown': '„{{name}}“ soll zusammengeführt werden, aber die Datei enthält diesen Namen nicht.',
  'name-taken/undrawn':
    '„{{name}}“ ist noch nicht ausgelost und hat daher keine Begegnungen; lose zuerst aus oder wähle einen anderen Namen.',
  'fixture-has-games/row':
    'Ein Mannschaftskampf wird Spiel für Spiel eingetragen; gib jedem Spiel eine Zeile mit seinen beiden Spielern.',
  'other-start': 'Die Datei nennt {{inFile}} als Vorgabe, aber dieses Spiel beginnt bei {{start}}.',
  'already-imported':
    'Diese Datei ist schon als „{{name}}“ importiert, und eine zweite Liga würde ihre Ergebnisse doppelt zählen; nimm diesen Namen oder verlange eine Kopie.',
  'already-imported/results':
    '„{{name}}“ hat diese Ergebnisse schon, und sie würden in der Wertung doppelt zählen; lass sie dort oder verlange eine Kopie.',
  'no-fixtures': 'Eine Liga braucht mindestens eine Begegnung.',
  'not-a-league': '„{{name}}“ ist keine Liga mit einer Tabelle aus Einzelspielern.',
  'sheet-not-offered': '„{{title}}“ hat kein Blatt „{{sheet}}“, nur {{offered}}.',
  'format-not-offered': 'Das Blatt „{{sheet}}“ gibt es nicht als {{format}}, nur als {{offered}}.',
  'no-certificates': 'Niemand hat einen Platz von 1 bis {{places}} erreicht; es gibt keine Urkunde zu drucken.',
  'too-long-for-pdf':
    'Das sind mehr als die {{most, number}} Zeilen, die in ein PDF passen; wähle ein kürzeres Blatt oder ein anderes Format.',
  'not-a-table/markup':
    'Die Datei ist eine Webseite oder XML; öffne sie in deiner Tabellenkalkulation und speichere sie als XLSX oder CSV.',
  'not-a-table/json': 'Die Datei beginnt wie JSON, ist aber beschädigt oder unvollständig.',
  doubles:
    'Die Datei enthält Doppel, sagt aber nicht, wer mit wem spielt; wähle für jeden der vier Spieler eine Spalte.',
  'doubles/into-singles':
    'Die Datei enthält Doppel, und „{{name}}“ ist eine Liga im Einzel; wähle einen anderen Namen.',
  'doubles/expected': '„{{name}}“ ist eine Liga im Doppel, aber nicht jede Seite in der Datei ist ein Paar.',
  'adjust-unknown': 'Die Punkte von „{{name}}“ sollen angepasst werden, aber die Tabelle enthält diesen Namen nicht.',
  'sheet-not-offered/calendar': '„{{title}}“ hat kein Spiel mit Datum, es gibt also keinen Kalender.',
  'column-missing': 'Für „{{role}}“ ist keine Spalte gewählt.',
  'column-twice': 'Spalte {{column}} ist für zweierlei gewählt.',
  'unknown-column': 'Die Datei hat nicht alle gewählten Spalten ({{columns}}).',
  'next-season':
    'Die Datei beginnt am {{start}}, lange nach dem Ende von „{{name}}“, und sieht nach der nächsten Saison aus; wähle einen anderen Namen oder gib an, dass es dieselbe Saison ist.',
  'changed-meanwhile':
    'Der Wettbewerb oder seine Spieler wurden während des Imports geändert, daher wurde nichts gespeichert; importiere die Datei noch einmal.',
  'handover-damaged': 'Die Übergabedatei ist beschädigt oder unvollständig; lass sie dir noch einmal geben.',
  'handover-damaged/other': 'Die Datei ist wie eine Übergabedatei gepackt, ist aber keine.',
  'handover-newer':
    'Die Übergabedatei stammt aus einem neueren Tipp Club (Format {{format}}, dieses liest {{known}}); aktualisiere die App.',
  'handover-too-large': 'Der Wettbewerb hat mehr als {{most, number}} Spiele; mehr lässt sich nicht übergeben.',
  'handover-too-large/unpacked':
    'Entpackt ist die Datei größer als {{megabytes}} MB; mehr lässt sich nicht auf einmal importieren.',
  'handover-too-large/replays':
    'Mit seinen Wiederholungen braucht der Wettbewerb mehr als {{megabytes}} MB; mehr lässt sich nicht übergeben.',
  'handover-conflict': 'Das wurde hier und in der Datei geändert: {{about}}; wähle, was gilt.',
  'site-folder': 'Gib den vollständigen Pfad des Ordners an, in den die Seite geschrieben werden soll.',
  'site-file-in-the-way':
    'In „{{folder}}“ liegt eine Datei „{{name}}“, die nicht von Tipp Club stammt, daher wurde nichts veröffentlicht; verschiebe sie oder wähle einen anderen Ordner.',
  'cannot-save': '„{{path}}“ lässt sich nicht speichern: {{cause}}.',
  'cannot-open/input': '„{{path}}“ lässt sich nicht lesen: {{cause}}.',
};
