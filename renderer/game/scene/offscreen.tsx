import { type Catalogue, createRoot, extend } from '@react-three/fiber';
import { type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import * as three from 'three';
import type { BallColourPair } from '../../../core/api/scene-settings.ts';
import type { KitName } from '../../../core/kit.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { CameraOperator } from './camera/camera-operator.tsx';
import type { Margins } from './camera/framing.ts';
import { Painter } from './drawing/painter.tsx';
import { SceneContext, type SceneState } from './scene-context.ts';
import { loadLettering } from './table/lettering.ts';
import { TableContents } from './table-contents.tsx';

interface OffscreenTable {
  readonly scene: SceneState;
  readonly kits: BySide<KitName>;
  readonly ball: BallColourPair;
  /** In pixels, whatever the display's density. */
  readonly size: { readonly width: number; readonly height: number };
  readonly margins: Margins;
  readonly children?: ReactNode;
}

interface Easel {
  /** Its canvas keeps each picture until the next. */
  readonly context: WebGL2RenderingContext;
  /** Draws the table as it is that many seconds after the start. */
  draw(seconds: number): void;
}

function Mounted({ onMounted }: { readonly onMounted: () => void }): null {
  useEffect(onMounted, [onMounted]);
  return null;
}

/** Sets up a table outside the page for the length of `work`. Its time passes only when it is drawn. */
export async function withOffscreenTable<Value>(
  { scene, kits, ball, size, margins, children }: OffscreenTable,
  work: (easel: Easel) => Value | Promise<Value>,
): Promise<Value> {
  await loadLettering();
  // `<Canvas>` would register three's classes itself, but it cannot draw outside the page.
  extend(three as unknown as Catalogue);
  const root = createRoot(document.createElement('canvas'));
  try {
    const gl = { antialias: scene.detail.antialias, alpha: false, preserveDrawingBuffer: true };
    await root.configure({ gl, size: { ...size, top: 0, left: 0 }, dpr: 1, frameloop: 'never' });
    const mounted = Promise.withResolvers<void>();
    const store = root.render(
      <ErrorBoundary fallback={null} onError={mounted.reject}>
        <Suspense>
          <SceneContext value={scene}>
            <TableContents {...kits} ball={ball} />
            <CameraOperator camera="whole-table" margins={margins} />
            <Painter closeUp={null} onCloseUpSide={() => undefined} />
            {children}
          </SceneContext>
          <Mounted onMounted={mounted.resolve} />
        </Suspense>
      </ErrorBoundary>,
    );
    await mounted.promise;
    const { gl: renderer, advance } = store.getState();
    return await work({
      context: renderer.getContext() as WebGL2RenderingContext,
      draw: (seconds) => advance(seconds),
    });
  } finally {
    root.unmount();
  }
}
