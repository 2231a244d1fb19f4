/** The order of drawing, first to last. Nearer surfaces go first, so that the pixels they hide are never shaded. */
const ORDER = [
  'solids',
  'felt',
  'furniture',
  'room',
  'markings',
  'shadows',
  'guides',
  'net',
  'see-through',
  'hand-depth',
  'hand',
  'ghost',
  'ball',
] as const;

export type Layer = (typeof ORDER)[number];

export const orderOf = (layer: Layer): number => ORDER.indexOf(layer);

/** The layer mask of things that show in both the main picture and the ball's close-up. */
export const IN_CLOSE_UP = 0b11;
export const CLOSE_UP_ONLY = 0b10;
