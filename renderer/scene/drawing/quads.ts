import { Box3, BufferGeometry, DynamicDrawUsage, InterleavedBuffer, InterleavedBufferAttribute, Vector3 } from 'three';
import type { Vector } from '../../../core/table/space.ts';

export type Four = readonly [number, number, number, number];

const FLOATS_PER_CORNER = 11;
const point = new Vector3();

/** Quads that are written afresh each frame, and reach the graphics card only when they differ from the last. */
export class Quads extends BufferGeometry {
  readonly #buffer: InterleavedBuffer;
  readonly #bounds = new Box3();
  #written = 0;
  #differs = false;

  constructor(capacity: number) {
    super();
    this.#buffer = new InterleavedBuffer(new Float32Array(capacity * 4 * FLOATS_PER_CORNER), FLOATS_PER_CORNER);
    this.#buffer.setUsage(DynamicDrawUsage);
    this.setAttribute('position', new InterleavedBufferAttribute(this.#buffer, 3, 0));
    this.setAttribute('shape', new InterleavedBufferAttribute(this.#buffer, 4, 3));
    this.setAttribute('ink', new InterleavedBufferAttribute(this.#buffer, 4, 7));
    this.setIndex(Array.from({ length: capacity }, (_, quad) => [0, 1, 2, 2, 1, 3].map((at) => quad * 4 + at)).flat());
    this.setDrawRange(0, 0);
    this.boundingBox = this.#bounds;
  }

  rewrite(write: () => void): this {
    this.#written = 0;
    this.#differs = false;
    this.#bounds.makeEmpty();
    write();
    const indices = (this.#written / FLOATS_PER_CORNER / 4) * 6;
    if (this.#differs || indices !== this.drawRange.count) this.#buffer.needsUpdate = true;
    this.setDrawRange(0, indices);
    return this;
  }

  /** Four corners make a quad: both at its start, then both at its end. Any beyond the capacity are left out. */
  corner({ x, y, z }: Vector, shape: Four, ink: Four): void {
    if (this.#written === this.#buffer.array.length) return;
    this.#bounds.expandByPoint(point.set(x, y, z));
    this.#put(x);
    this.#put(y);
    this.#put(z);
    for (const value of shape) this.#put(value);
    for (const value of ink) this.#put(value);
  }

  #put(value: number): void {
    this.#differs ||= this.#buffer.array[this.#written] !== Math.fround(value);
    this.#buffer.array[this.#written++] = value;
  }
}
