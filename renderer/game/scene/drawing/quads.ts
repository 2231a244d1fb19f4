import { BufferGeometry, DynamicDrawUsage, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { Vector } from '../../../../core/game/table/space.ts';

export type Four = readonly [number, number, number, number];

const FLOATS_PER_CORNER = 11;

/** Quads that are written afresh each frame. */
export class Quads extends BufferGeometry {
  readonly #buffer: InterleavedBuffer;
  #written = 0;

  constructor(capacity: number) {
    super();
    this.#buffer = new InterleavedBuffer(new Float32Array(capacity * 4 * FLOATS_PER_CORNER), FLOATS_PER_CORNER);
    this.#buffer.setUsage(DynamicDrawUsage);
    this.setAttribute('position', new InterleavedBufferAttribute(this.#buffer, 3, 0));
    this.setAttribute('shape', new InterleavedBufferAttribute(this.#buffer, 4, 3));
    this.setAttribute('ink', new InterleavedBufferAttribute(this.#buffer, 4, 7));
    this.setIndex(Array.from({ length: capacity }, (_, quad) => [0, 1, 2, 2, 1, 3].map((at) => quad * 4 + at)).flat());
    this.setDrawRange(0, 0);
  }

  rewrite(write: () => void): this {
    this.#written = 0;
    write();
    this.setDrawRange(0, (this.#written / FLOATS_PER_CORNER / 4) * 6);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#written);
    this.#buffer.needsUpdate = this.#written > 0;
    return this;
  }

  /** Four corners make a quad: both at its start, then both at its end. Any beyond the capacity are left out. */
  corner({ x, y, z }: Vector, shape: Four, ink: Four): void {
    if (this.#written === this.#buffer.array.length) return;
    const { array } = this.#buffer;
    array[this.#written] = x;
    array[this.#written + 1] = y;
    array[this.#written + 2] = z;
    array.set(shape, this.#written + 3);
    array.set(ink, this.#written + 7);
    this.#written += FLOATS_PER_CORNER;
  }
}
