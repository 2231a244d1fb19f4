/** Every clip has this size in pixels and this many frames a second, on any machine. */
export const CLIP = { width: 1280, height: 720, frameRate: 30 } as const;
