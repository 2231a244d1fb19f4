import type { controls as english } from '../en/controls.ts';
import type { Translation } from '../translation.ts';

export const controls: Translation<typeof english> = {
  title: 'Steuerung',
  attacking: 'Im Angriff',
  defending: 'In der Abwehr',
  gamepad: 'Gamepad',
  connectGamepad: 'Schließe es an und drücke eine seiner Tasten.',
  devices: {
    'keys-left': 'Tastatur links',
    'keys-right': 'Tastatur rechts',
    pointer: 'Maus oder Touch',
    'gamepad-1': 'Gamepad 1',
    'gamepad-2': 'Gamepad 2',
  },
  keys: { Space: 'Leertaste', Enter: 'Enter', ShiftLeft: 'Umschalt', ShiftRight: 'Umschalt rechts' },
  actions: {
    up: { attack: 'Nach oben zielen', defend: 'Nach oben' },
    left: { attack: 'Nach links zielen', defend: 'Nach links' },
    down: { attack: 'Nach unten zielen', defend: 'Nach unten' },
    right: { attack: 'Nach rechts zielen', defend: 'Nach rechts' },
    kick: { attack: 'Halten für Kraft, loslassen zum Schuss', defend: 'Bereit; Torwart schießt' },
    raise: { attack: 'Höher', defend: 'Abwehr aufstellen; Torwart dreht den Ball' },
    lower: { attack: 'Flacher', defend: 'Abwehr legen, dann wegnehmen; Torwart klärt' },
    'tilt-left': { attack: 'Links anschneiden', defend: 'Nach oben oder links hechten' },
    'tilt-right': { attack: 'Rechts anschneiden', defend: 'Nach unten oder rechts hechten' },
    fine: { attack: 'Halten für Feingefühl', defend: 'Halten für langsame Bewegung' },
    switch: { attack: 'Fuß wechseln, Schuss abbrechen', defend: 'Zwischen Abwehr und Torwart wechseln' },
    role: { attack: 'Weg vom Ball', defend: 'Zum Ball' },
  },
  sticks:
    'Am Gamepad zielt und bewegt auch der linke Stick, der rechte stellt Höhe und Effet ein. Start oder Esc pausiert.',
  pointer:
    'Mit Maus oder Finger drückst du zum Zielen auf die Platte und ziehst Abwehr oder Torwart. Zum Schießen ziehst du am roten Knopf.',
  rebind: {
    hint: 'Wähle eine Taste, um sie zu ändern.',
    label: '{{device}}: {{action}}, {{key}}',
    pressKey: 'Drücke die neue Taste. Esc behält die alte.',
    pressButton: 'Drücke die neue Taste am Gamepad. Esc behält die alte.',
    reserved: 'Diese Taste braucht die App selbst. Nimm eine andere.',
    reset: 'Standardtasten',
  },
};
