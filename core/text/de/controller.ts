export const controller = {
  connecting: 'Verbinde …',
  offline: 'Keine Verbindung. Das Spiel wartet auf dich; neuer Versuch …',
  connected: 'Du bist dabei. Schau auf den großen Bildschirm.',
  pause: 'Pause',
  resume: 'Weiterspielen',
  pull: 'Runterziehen, loslassen',
  gap: 'Höhe',
  offset: 'Effet',
  dive: { up: 'Nach oben', down: 'Nach unten', left: 'Nach links', right: 'Nach rechts' },
};
