// The benchmark runs this in the page before anything else. It watches from outside, and is no part of the app's bundle.

const contexts: WeakRef<object>[] = [];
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

/** Each frame's length and draw calls, for so many seconds. */
export async function watchFrames(seconds: number): Promise<{ ms: number; draws: number }[]> {
  const frames = [];
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last - start < 1000 * seconds; ) {
    const before = draws;
    const now = await new Promise(requestAnimationFrame);
    frames.push({ ms: now - last, draws: draws - before });
    last = now;
  }
  return frames;
}

export const held = (): { contexts: number; wasmBytes: number } => ({
  contexts: new Set(contexts.map((context) => context.deref()).filter(Boolean)).size,
  wasmBytes: wasmMemories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
});
