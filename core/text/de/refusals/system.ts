export const systemRefusals = {
  'foreign-page': 'Diese Anfrage darf nur die Seite von Tipp Club selbst stellen.',
  'too-large': 'Das ist größer als die {{megabytes}} MB, die Tipp Club annimmt.',
  'logo-too-large/pixels': '„{{name}}“ ist für ein Logo zu groß; erlaubt sind {{megapixels}} Millionen Pixel.',
  unprintable:
    'Keine Schrift von Tipp Club enthält {{characters}}, zuerst gefunden in „{{text}}“; ändere den Text oder drucke stattdessen Kästchen.',
  'cannot-open': '„{{path}}“ ließ sich nicht lesen ({{cause}}).',
  restoring: 'Gerade wird eine Sicherung wiederhergestellt; versuche es gleich noch einmal.',
  'database-sound': 'Die Vereinsdatenbank ist in Ordnung und wurde daher nicht beiseitegelegt.',
  'database-failed': '„{{file}}“ ließ sich nicht verwenden und wurde nicht verändert ({{detail}}).',
  'backup-unreadable':
    'Diese Datei ist beschädigt oder keine Tipp-Club-Sicherung, daher wurde nichts wiederhergestellt.',
  'backup-newer':
    'Diese Sicherung stammt aus einem neueren Tipp Club; aktualisiere Tipp Club, um sie wiederherzustellen.',
  'unknown-backup': 'Es gibt keine Sicherung „{{name}}“.',
  'wrong-secret': 'Diese Adresse öffnet den Verein nicht mehr; nimm die, die Tipp Club beim Start ausgegeben hat.',
  'unreadable-request': 'Der Inhalt der Anfrage ist kein MessagePack.',
  'desktop-only': 'Das kann nur die Desktop-App.',
  'no-video-encoder':
    'Dieser Computer oder Browser kann kein Video mit Ton kodieren, daher ist kein Clip entstanden; versuche es mit der Desktop-App oder einem aktuellen Chrome, Edge oder Firefox.',
  'clip-interrupted': 'Die Grafikkarte wurde unterbrochen, daher ist kein Clip entstanden; versuche es noch einmal.',
  'invalid-input': 'Die Eingabe ist ungültig ({{cause}}).',
  fault: 'Etwas ist schiefgegangen; es wurde nichts geändert ({{cause}}).',
  'unknown-call': 'Es gibt keinen Aufruf „{{name}}“.',
  'app-only': 'Die Seite für Handys braucht die laufende App.',
  'unknown-network': 'Dieser Computer ist mit keinem Netzwerk als {{address}} verbunden.',
  'port-in-use': 'Port {{port}} wird schon von einem anderen Programm benutzt.',
  'cannot-listen': 'Port {{port}} lässt sich nicht öffnen ({{message}}).',
  'database-damaged':
    'Die Vereinsdatenbank „{{file}}“ ist beschädigt und wurde nicht verändert; stelle in der App eine Sicherung wieder her.',
  'database-missing':
    'Die Vereinsdatenbank „{{file}}“ fehlt oder ist leer, obwohl es Sicherungen gibt; stelle in der App eine davon wieder her.',
  'database-foreign':
    '„{{file}}“ ist die Datenbank eines anderen Programms und wurde nicht verändert; wähle einen anderen Ordner oder verschiebe sie.',
  'database-newer':
    '„{{file}}“ stammt aus einem neueren Tipp Club und wurde nicht verändert; aktualisiere Tipp Club, um die Datei zu öffnen.',
  'database-locked':
    'Ein anderes Programm sperrt „{{file}}“, daher wurde nichts geändert; schließe es und versuche es noch einmal.',
  'database-read-only':
    '„{{file}}“ lässt sich nicht schreiben, daher wurde nichts geändert; erlaube das Schreiben in den Ordner und seine Dateien und versuche es noch einmal.',
  'disk-full':
    'Der Datenträger mit „{{file}}“ ist voll, daher wurde nichts geändert; schaffe Platz und versuche es noch einmal.',
  'disk-failed':
    'Der Datenträger mit „{{file}}“ antwortet nicht, daher wurde nichts geändert; prüfe Anschluss und freien Platz und versuche es noch einmal.',
  'connection-lost': 'Tipp Club antwortet nicht; starte es neu und versuch es dann noch einmal.',
  'database-missing/empty':
    'Die Vereinsdatenbank „{{file}}“ ist eine leere Datei; stelle in der App eine Sicherung wieder her oder beginne dort mit einem leeren Verein.',
  'database-lost':
    'Die Vereinsdatenbank „{{file}}“ wurde gelöscht oder ersetzt, während sie geöffnet war. Alles bisher Gespeicherte ist gerettet; stelle die neueste Sicherung wieder her, um weiterzumachen.',
  'database-lost/unrescued':
    'Die Vereinsdatenbank „{{file}}“ wurde gelöscht oder ersetzt, während sie geöffnet war, und ließ sich nicht retten; stelle eine Sicherung wieder her.',
};
