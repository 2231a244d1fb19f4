// The benchmark runs this in the page before anything else. It watches from outside, and is no part of the app's bundle.

const contexts: WeakRef<WebGL2RenderingContext>[] = [];
const wasmMemories: WebAssembly.Memory[] = [];
let draws = 0;

function spyOn(owner: object, method: string, onResult: (result: unknown) => void): void {
  const original = Reflect.get(owner, method);
  Reflect.set(owner, method, function (this: unknown, ...values: unknown[]): unknown {
    const result = Reflect.apply(original, this, values);
    onResult(result);
    return result;
  });
}

for (const method of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  spyOn(WebGL2RenderingContext.prototype, method, () => draws++);
}

spyOn(HTMLCanvasElement.prototype, 'getContext', (context) => {
  if (context instanceof WebGL2RenderingContext) contexts.push(new WeakRef(context));
});

spyOn(WebAssembly, 'instantiate', async (making) => {
  const made = (await making) as WebAssembly.Instance | WebAssembly.WebAssemblyInstantiatedSource;
  const { memory } = ('instance' in made ? made.instance : made).exports;
  if (memory instanceof WebAssembly.Memory) wasmMemories.push(memory);
});

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Each frame's length and draw calls, for so many seconds. */
export async function watchFrames(seconds: number): Promise<{ ms: number; draws: number }[]> {
  const frames = [];
  const start = await nextFrame();
  for (let last = start; last - start < 1000 * seconds; ) {
    const before = draws;
    const now = await nextFrame();
    frames.push({ ms: now - last, draws: draws - before });
    last = now;
  }
  return frames;
}

export const held = (): { contexts: number; wasmBytes: number } => ({
  contexts: new Set(contexts.map((context) => context.deref()).filter(Boolean)).size,
  wasmBytes: wasmMemories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
});

/** The time of day of the first frame that holds such an element. */
export async function shownAt(selector: string): Promise<number> {
  while (!document.querySelector(selector)) await nextFrame();
  return Date.now();
}

/** Milliseconds from the next press's release until the table has been drawn while such an element is there. */
export async function pressToFrameWith(selector: string): Promise<number> {
  const press = await new Promise<Event>((resolve) => addEventListener('pointerup', resolve, { capture: true }));
  await shownAt(selector);
  const before = draws;
  while (draws === before) await nextFrame();
  // Drawing is only queued so far. Reading a pixel waits until it is done.
  const gl = contexts.at(-1)?.deref();
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - press.timeStamp;
}
