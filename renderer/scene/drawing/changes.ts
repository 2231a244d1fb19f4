import {
  Box2,
  type BufferGeometry,
  type Camera,
  InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  type Object3D,
  Vector2,
  Vector4,
} from 'three';

interface Drawn {
  readonly geometry: BufferGeometry;
  readonly material: unknown;
  readonly version: number;
  readonly matrix: Matrix4;
  readonly area: Box2;
}

const WHOLE_PICTURE = new Box2(new Vector2(-1, -1), new Vector2(1, 1));
const toClip = new Matrix4();
const corner = new Vector4();
const flat = new Vector2();

function versionOf(geometry: BufferGeometry): number {
  const positions = geometry.getAttribute('position');
  return positions instanceof InterleavedBufferAttribute ? positions.data.version : positions.version;
}

function areaOf({ geometry, matrixWorld }: Mesh, view: Matrix4): Box2 {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  const area = new Box2();
  const box = geometry.boundingBox;
  if (!box || box.isEmpty()) return area;
  const { min, max } = box;
  toClip.multiplyMatrices(view, matrixWorld);
  for (let bits = 0; bits < 8; bits++) {
    corner.set(bits & 1 ? max.x : min.x, bits & 2 ? max.y : min.y, bits & 4 ? max.z : min.z, 1).applyMatrix4(toClip);
    if (corner.w <= 0) return WHOLE_PICTURE;
    area.expandByPoint(flat.set(corner.x / corner.w, corner.y / corner.w));
  }
  return area;
}

const isAsDrawn = (mesh: Mesh, drawn: Drawn): boolean =>
  drawn.geometry === mesh.geometry &&
  drawn.material === mesh.material &&
  drawn.version === versionOf(mesh.geometry) &&
  drawn.matrix.equals(mesh.matrixWorld);

/** Finds the part of the picture that is out of date, by comparing every mesh with how it was last drawn. */
export class Changes {
  #drawn = new Map<Mesh, Drawn>();
  #view: Matrix4 | null = null;

  /** The canvas has lost its picture. */
  forget(): void {
    this.#view = null;
  }

  /** The meshes that lay wholly outside an area at the last `take`. */
  outside(area: Box2): Mesh[] {
    return [...this.#drawn].filter(([, drawn]) => !drawn.area.intersectsBox(area)).map(([mesh]) => mesh);
  }

  /** In clip space, and empty when nothing has changed since the last call. World matrices must be current. */
  take(scene: Object3D, camera: Camera): Box2 {
    const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const stale = new Box2();
    if (!this.#view?.equals(view)) {
      stale.copy(WHOLE_PICTURE);
      this.#drawn.clear();
    }
    const before = this.#drawn;
    this.#view = view;
    this.#drawn = new Map();
    scene.traverseVisible((mesh) => {
      if (!(mesh instanceof Mesh)) return;
      let drawn = before.get(mesh);
      if (drawn && isAsDrawn(mesh, drawn)) {
        before.delete(mesh);
      } else {
        const { geometry, material, matrixWorld } = mesh;
        drawn = {
          geometry,
          material,
          version: versionOf(geometry),
          matrix: matrixWorld.clone(),
          area: areaOf(mesh, view),
        };
        stale.union(drawn.area);
      }
      this.#drawn.set(mesh, drawn);
    });
    for (const { area } of before.values()) stale.union(area);
    return stale.intersect(WHOLE_PICTURE);
  }
}
