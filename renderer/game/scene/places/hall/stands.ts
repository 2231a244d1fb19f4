import { BufferAttribute, type BufferGeometry, CylinderGeometry, LatheGeometry, Vector2 } from 'three';
import { createRandom } from '../../../../../core/random.ts';
import { bake, merge, paint } from '../../shapes/paint.ts';
import { spectator } from '../building/person.ts';
import type { RoomLight } from '../building/room.ts';
import { oneOf, SHIRTS } from '../building/things.ts';
import type { PlacePiece } from '../place.ts';

/** The hall's floor lies below the stage, so that low cameras see several rows of the crowd. */
export const HALL_FLOOR = -150;
export const BARRIER = { radius: 600, height: 44 } as const;

const ROWS = 7;
const ROW = { depth: 52, rise: 38 } as const;
/** The stands are built in so many blocks, of which only those in the picture are drawn. */
const BLOCKS = 16;
const SEAT_WIDTH = 52;
const AISLE = 0.03;
const CLOTHES = [...SHIRTS, '#2a3550', '#3c4048', '#6a7280', '#24406e', '#8a8478', '#cf2027', '#f4f4f0'];

const rowAt = (row: number): { radius: number; y: number } => ({
  radius: BARRIER.radius + 45 + row * ROW.depth,
  y: HALL_FLOOR + 34 + row * ROW.rise,
});
export const BACK_WALL = rowAt(ROWS);

function blockShape(block: number, light: RoomLight): BufferGeometry {
  const random = createRandom(block);
  const arc = (2 * Math.PI) / BLOCKS - AISLE;
  const people = Array.from({ length: ROWS }, (_, row) => {
    const { radius, y } = rowAt(row);
    const seats = Math.floor((arc * radius) / SEAT_WIDTH);
    return Array.from({ length: seats }, (_, seat) => {
      const person = merge(spectator(random, oneOf(random, CLOTHES)));
      const tempers = new Float32Array(person.getAttribute('position').count).fill(random.next());
      return person
        .setAttribute('temper', new BufferAttribute(tempers, 1))
        .translate(random.normal(3), y, -radius)
        .rotateY((block * 2 * Math.PI) / BLOCKS + arc * ((seat + 0.5) / seats - 0.5));
    });
  });
  return bake(merge(people.flat()), light);
}

export const crowdOf = (light: RoomLight): PlacePiece[] =>
  Array.from({ length: BLOCKS }, (_, block) => ({
    shape: () => blockShape(block, light),
    finish: 'crowd',
    layer: 'furniture',
  }));

/** The steps that the crowd sits on, and the wall behind them. */
export function terraces(): BufferGeometry {
  const steps = Array.from({ length: ROWS + 1 }, (_, row) => rowAt(row)).flatMap(({ radius, y }) => [
    new Vector2(radius - 20, y - ROW.rise),
    new Vector2(radius - 20, y),
  ]);
  const outline = [...steps, new Vector2(BACK_WALL.radius, BACK_WALL.y + 400)].reverse();
  return paint(new LatheGeometry(outline, 30), '#2c3858');
}

/** A ring that is seen from inside, on which a texture repeats so many times. */
export function ring(radius: number, y: number, height: number, repeats: number, colour: string): BufferGeometry {
  const band = new CylinderGeometry(radius, radius, height, 48, 1, true)
    .scale(-1, 1, 1)
    .translate(0, y + height / 2, 0);
  const uv = band.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setX(vertex, repeats * uv.getX(vertex));
  return paint(band, colour);
}
