import { type ReactElement, useRef, useState } from 'react';
import { type BufferGeometry, MathUtils, type Mesh, PlaneGeometry, Vector3 } from 'three';
import { lampPool } from '../drawing/light.ts';
import { usePhase, useScene } from '../scene-context.ts';
import { merge, paint } from '../shapes/paint.ts';
import { evenly, mirrored, sheet } from '../shapes/sheets.ts';
import { CLUB_WALL } from './club-wall.ts';
import { Surface } from './surface.tsx';
import { GREY_GAIN, PARQUET } from './textures.ts';
import { beyondFelt, TABLE } from './woodwork.tsx';

const ROOM = { half: 340, height: 255 } as const;

function floorShape(): BufferGeometry {
  const lines = mirrored([...evenly(10, 190, 9), 250, ROOM.half]);
  return paint(sheet(lines, lines, TABLE.floor, [150, 150]), '#3d2e24', ({ x, z }) => {
    const outsideShadow = MathUtils.smoothstep(beyondFelt(x - 14, z + 10), 0, 55);
    return GREY_GAIN * (0.25 + 0.75 * lampPool(x / 1.6, z / 1.6)) * (0.4 + 0.6 * outsideShadow);
  });
}

function wallsShape(): BufferGeometry {
  const wall = (side: number): BufferGeometry =>
    new PlaneGeometry(2 * ROOM.half, ROOM.height, 2, 1)
      .translate(0, TABLE.floor + ROOM.height / 2, -ROOM.half)
      .rotateY((side * Math.PI) / 2);
  const dimInCorners = ({ x, z }: Vector3): number => 1.1 - (0.45 * Math.min(Math.abs(x), Math.abs(z))) / ROOM.half;
  return paint(merge([0, 1, 2, 3].map(wall)), '#ffffff', dimInCorners);
}

/** Leaves out the floor that the table hides. Without a graphics card, even hidden pixels take time. */
function keepVisible(floor: BufferGeometry, triangles: readonly number[], eye: Vector3): void {
  const positions = floor.getAttribute('position');
  const share = (eye.y - TABLE.top) / (eye.y - TABLE.floor);
  const isVisible = (vertex = 0): boolean =>
    beyondFelt(
      MathUtils.lerp(eye.x, positions.getX(vertex), share),
      MathUtils.lerp(eye.z, positions.getZ(vertex), share),
    ) > TABLE.overhang;
  const index = floor.getIndex();
  if (!index) return;
  let kept = 0;
  for (let first = 0; first < triangles.length; first += 3) {
    const corners = triangles.slice(first, first + 3);
    if (corners.some(isVisible)) index.set(corners, 3 * kept++);
  }
  index.needsUpdate = true;
  floor.setDrawRange(0, 3 * kept);
}

/** The club room round the table. */
export function Room(): ReactElement {
  const { model } = useScene();
  const floor = useRef<Mesh>(null);
  const [triangles] = useState(() => [...(floorShape().getIndex()?.array ?? [])]);
  const [seenFrom] = useState(() => new Vector3());

  usePhase('actors', () => {
    const eye = model.projection.camera.position;
    if (floor.current && !eye.equals(seenFrom)) keepVisible(floor.current.geometry, triangles, seenFrom.copy(eye));
  });

  return (
    <>
      <Surface ref={floor} shape={floorShape} artwork={PARQUET} finish="plain" layer="room" />
      <Surface shape={wallsShape} artwork={CLUB_WALL} finish="plain" layer="room" />
    </>
  );
}
