import type { hall as english } from '../en/hall.ts';
import type { Translation } from '../translation.ts';

export const hall: Translation<typeof english> = {
  qr: 'QR-Code für {{url}}',
  controls: {
    board: 'Anzeige öffnen',
    phones: 'Handys',
    on: 'An',
    send: 'Auf der Anzeige spielen',
    blocked:
      'Der Browser hat das Fenster der Anzeige blockiert. Erlaube Pop-ups für diese Seite und versuch es erneut.',
  },
  dialog: {
    title: 'Live-Seite für Handys',
    text: 'Wer den QR-Code auf der Anzeige scannt, sieht das eigene nächste Spiel, die Ergebnisse und die Tabellen.',
    network: 'Netzwerk',
    loopback: 'Nur dieser Computer',
    noNetwork:
      'Dieser Computer ist in keinem Netzwerk. Geh ins WLAN der Halle oder starte einen Hotspot und öffne dies erneut.',
    networkGone:
      'Die Seite läuft in einem Netzwerk, das dieser Computer verlassen hat. Schalte sie aus und wieder ein.',
    otherCompetition: 'Die Handys sehen gerade einen anderen Wettbewerb. Beim Einschalten wird er ersetzt.',
    serve: 'Diesen Wettbewerb auf Handys zeigen',
    serveHint: 'Alle in diesem Netzwerk können mitlesen. Ändern kann niemand etwas.',
    firewall: 'Die Handys müssen im selben Netzwerk sein. Klappt es nicht, gib Tipp Club in der Firewall frei.',
  },
  board: {
    playing: 'An den Platten',
    next: 'Als Nächstes',
    results: 'Letzte Ergebnisse',
    winner: 'Sieger',
    standings: 'Tabelle',
    places: 'Endstand',
    table: 'Platte',
    free: 'Frei',
    versus: '–',
    referee: 'Schiri',
    progress: '{{played}} von {{total}} Spielen',
    finish: 'Ende gegen {{time}}',
    scan: 'Dein nächstes Spiel auf dem Handy',
    page: '{{page}} von {{pages}}',
    previousPage: 'Vorige Seite',
    nextPage: 'Nächste Seite',
    hold: 'Auf dieser Seite bleiben',
    resume: 'Weiterblättern',
    fullscreen: 'Vollbild',
    empty: 'Die Anzeige füllt sich nach der Auslosung.',
    offline: 'Keine Verbindung',
  },
  clock: {
    label: 'Hallenuhr',
    ready: 'Bereit',
    'first-half': '1. Halbzeit',
    'half-time': 'Halbzeitpause',
    'second-half': '2. Halbzeit',
    'full-time': 'Abpfiff',
    paused: 'Angehalten',
  },
};
