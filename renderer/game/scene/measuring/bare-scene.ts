// The benchmark's yardstick: a plain pitch and a ball in three's standard material, with no shadows and no antialiasing.

import * as three from 'three';

const renderer = new three.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.style.margin = '0';
document.body.append(renderer.domElement);

const camera = new three.PerspectiveCamera(30, innerWidth / innerHeight, 10, 1000);
camera.position.set(0, 125, 125);
camera.lookAt(0, 0, 0);

const pitch = new three.Mesh(
  new three.PlaneGeometry(125, 82).rotateX(-Math.PI / 2),
  new three.MeshStandardMaterial({ color: 'green' }),
);
const ball = new three.Mesh(new three.IcosahedronGeometry(0.75), new three.MeshStandardMaterial());
const scene = new three.Scene().add(pitch, ball, new three.AmbientLight(), new three.DirectionalLight());

renderer.setAnimationLoop((time) => {
  ball.position.set(40 * Math.sin(time / 500), 0.75, 0);
  renderer.render(scene, camera);
});
