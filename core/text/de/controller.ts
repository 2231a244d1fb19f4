export const controller = {
  connecting: 'Verbinde …',
  offline: 'Keine Verbindung. Das Spiel wartet auf dich; neuer Versuch …',
  connected: 'Du bist dabei. Schau auf den großen Bildschirm.',
  pause: 'Pause',
  resume: 'Weiterspielen',
  pull: 'Zurückziehen und loslassen',
  loft: 'Höhe',
  curl: 'Effet',
  dive: { up: 'Nach oben hechten', down: 'Nach unten hechten', left: 'Links hechten', right: 'Rechts hechten' },
};
