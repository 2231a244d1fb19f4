import type { report as english } from '../en/report.ts';
import type { Translation } from '../translation.ts';

export const report: Translation<typeof english> = {
  title: 'Spielbericht',
  result: 'Ergebnis',
  friendly: 'Freundschaftsspiel',
  replaced: 'Dieses Ergebnis wurde korrigiert oder zurückgenommen und zählt nicht mehr.',
  origins: {
    typed:
      'Dieses Ergebnis wurde eingetippt. Torfolge, Statistik und Wiederholungen gibt es bei Spielen am Bildschirm.',
    imported:
      'Dieses Ergebnis wurde importiert. Torfolge, Statistik und Wiederholungen gibt es bei Spielen am Bildschirm.',
  },
  deciders: {
    'extra-time': 'nach Verlängerung',
    'golden-goal': 'Golden Goal',
    'shoot-out': '{{home}}:{{away}} im Elfmeterschießen',
  },
  goals: 'Tore',
  noGoals: 'Keine Tore.',
  minute: '{{minute}}′',
  ownGoal: 'Eigentor des Gegners',
  replay: 'Wiederholung',
  replayOf: 'Wiederholung des Tors zum {{standing}}',
  again: 'Noch einmal',
  figures: 'Statistik',
  figure: 'Wert',
  shots: 'Schüsse',
  saves: 'Paraden',
  corners: 'Ecken',
  colourKept: 'Farbe gehalten',
  fouls: 'Fouls',
  foulList: 'Alle Fouls',
  foul: 'Foul',
  time: 'Zeit',
  player: 'Spieler',
  sanction: 'Entscheidung',
  sanctions: { 'free-kick': 'Freistoß', penalty: 'Elfmeter', retake: 'Elfmeter wiederholt', none: 'Nur gezählt' },
};
