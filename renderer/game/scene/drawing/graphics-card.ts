export type Graphics = 'hardware' | 'software' | 'missing';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let found: Graphics | undefined;

/** Asks a throwaway canvas what would draw the table. The answer is kept, unless it is `missing`: that may change. */
export function probeGraphics(): Graphics {
  if (found) return found;
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) return 'missing';
  const details = context.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(context.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  found = SOFTWARE_RENDERERS.test(renderer) ? 'software' : 'hardware';
  return found;
}
