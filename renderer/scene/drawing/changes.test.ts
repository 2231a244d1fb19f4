import { Box2, BoxGeometry, Mesh, OrthographicCamera, Scene, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { vector } from '../../../core/table/space.ts';
import { Changes } from './changes.ts';
import { Quads } from './quads.ts';

/** Ten units each way fill the picture, and the first picture has been painted. */
function painted(geometry = new BoxGeometry(2, 2, 2)) {
  const mesh = new Mesh(geometry);
  const scene = new Scene().add(mesh);
  const camera = new OrthographicCamera(-10, 10, 10, -10, -5, 5);
  const changes = new Changes();
  const stale = () => {
    scene.updateMatrixWorld();
    camera.updateMatrixWorld();
    const area = changes.take(scene, camera);
    return area.isEmpty() ? null : [area.min.x, area.max.x].map((edge) => Math.round(edge * 10));
  };
  expect(stale()).toEqual([-10, 10]);
  return { mesh, camera, changes, stale };
}

test('a still scene needs no painting', () => {
  expect(painted().stale()).toBeNull();
});

test('a mesh that moves is painted where it was and where it is', () => {
  const { mesh, stale } = painted();
  mesh.position.x = 5;
  expect(stale()).toEqual([-1, 6]);
  expect(stale()).toBeNull();
});

test('a mesh outside the stale area need not be drawn', () => {
  const { mesh, changes } = painted();
  const from = (left) => new Box2(new Vector2(left, -1), new Vector2(1, 1));
  expect(changes.outside(from(0.2))).toEqual([mesh]);
  expect(changes.outside(from(0.05))).toEqual([]);
});

test('a mesh that is hidden is painted over', () => {
  const { mesh, stale } = painted();
  mesh.visible = false;
  expect(stale()).toEqual([-1, 1]);
});

test('a camera that moves, or a wiped canvas, makes the whole picture stale', () => {
  const { camera, changes, stale } = painted();
  camera.position.x = 0.01;
  expect(stale()).toEqual([-10, 10]);
  changes.forget();
  expect(stale()).toEqual([-10, 10]);
});

test('quads that are written again count only when they differ', () => {
  const quads = new Quads(1);
  const write = (...xs) =>
    quads.rewrite(() => {
      for (const x of xs) for (const y of [0, 1]) quads.corner(vector(x, y, 0), [0.1, 0, 0, 0], [1, 1, 1, 1]);
    });
  const { stale } = painted(write(1, 2));
  write(1, 2);
  expect(stale()).toBeNull();
  write(3, 4, 8, 9);
  expect(stale()).toEqual([1, 4]);
  write();
  expect(stale()).toEqual([3, 4]);
});
