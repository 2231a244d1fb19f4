import type { BufferGeometry } from 'three';
import type { Layer } from '../drawing/layers.ts';
import type { Light } from '../drawing/light.ts';
import type { Finish } from '../drawing/lit-materials.ts';
import type { Artwork } from '../table/textures.ts';

/** One draw call of a place, with its light and shade baked in. */
export type PlacePiece = { readonly shape: () => BufferGeometry; readonly layer: Layer } & (
  | { readonly finish: Finish; readonly artwork?: Artwork }
  // A `shadow` or a `glow` is made of `Quads`. A `crowd` is matt, and jumps at a goal.
  | { readonly finish: 'shadow' | 'glow' | 'crowd'; readonly artwork?: undefined }
);

/** The colours of a table's felt and rails. */
export interface Board {
  /** The pitch is a chequer of these two colours, with so many fields along and across it. */
  readonly colours: readonly [string, string];
  readonly fields: readonly [along: number, across: number];
  /** The colour between the lines and the rails. */
  readonly surround: string;
  readonly rails: string;
}

/** Where a match is played. It is only for show: the pitch's measures and the physics are the same everywhere. */
export interface PlaceLook {
  readonly light: Light;
  /** The colour where nothing is drawn, which is above the walls. */
  readonly ceiling: string;
  /** The place's own board, and the felt and table for that or any other. */
  readonly board: Board;
  tableFor(board: Board): readonly PlacePiece[];
  /** All else on the table and in the room. */
  readonly pieces: readonly PlacePiece[];
}

/** Built once and kept, so that the next match starts sooner. */
const built = new Map<PlacePiece, BufferGeometry>();

export function shapeOf(piece: PlacePiece): BufferGeometry {
  const shape = built.get(piece) ?? piece.shape();
  built.set(piece, shape);
  return shape;
}
