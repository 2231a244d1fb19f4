import type { Object3D } from 'three';

/** The order of drawing, first to last. Nearer surfaces go first, so that the pixels they hide are never shaded. */
const ORDER = [
  'solids',
  'felt',
  'table',
  'backdrop',
  'markings',
  'shadows',
  'guides',
  'net',
  'see-through',
  'hand-depth',
  'hand',
  'ghost',
  'ball',
  // These are drawn apart, into the backdrop.
  'furniture',
  'room',
  'glows',
] as const;

export type Layer = (typeof ORDER)[number];

export const orderOf = (layer: Layer): number => ORDER.indexOf(layer);

/** The layer mask of things that show in both the main picture and the ball's close-up. */
export const IN_CLOSE_UP = 0b11;
export const CLOSE_UP_ONLY = 0b10;
export const ROOM_ONLY = 0b100;

/** The layer mask of a piece of a place. */
export function maskOf(layer: Layer): number {
  if (orderOf(layer) >= orderOf('furniture')) return ROOM_ONLY;
  return layer === 'felt' ? IN_CLOSE_UP : 0b1;
}

/** The bit of a layer mask that `drawLayers` uses. */
const CHOSEN = 3;

/** While `draw` runs, the camera sees only the layers from `first` to `last`. */
export function drawLayers(scene: Object3D, camera: Object3D, first: Layer, last: Layer, draw: () => void): void {
  const [from, to] = [orderOf(first), orderOf(last)];
  scene.traverse(({ layers, renderOrder }) => {
    if (renderOrder >= from && renderOrder <= to) layers.enable(CHOSEN);
    else layers.disable(CHOSEN);
  });
  const { mask } = camera.layers;
  camera.layers.set(CHOSEN);
  draw();
  camera.layers.mask = mask;
}
