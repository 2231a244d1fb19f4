import { type BrowserWindow, type Display, screen } from 'electron';
import { centredIn } from './placement.ts';

const WINDOWED_SIZE = { width: 1120, height: 660 };

/** A display other than the organiser's. */
function projectorBeside(main: BrowserWindow): Display | undefined {
  const own = screen.getDisplayMatching(main.getBounds());
  return screen.getAllDisplays().find(({ id }) => id !== own.id);
}

/** The system puts a window back where it was when it leaves fullscreen, so moving has to wait for that. */
function whenWindowed(window: BrowserWindow, work: () => void): void {
  if (window.isFullScreen()) {
    window.once('leave-full-screen', () => setImmediate(() => window.isDestroyed() || work()));
    window.setFullScreen(false);
  } else {
    work();
  }
}

/** Fullscreen on the projector, or a plain window while there is none, as cables come and go. */
export function keepOnProjector(board: BrowserWindow, main: BrowserWindow): void {
  let shownOn: number | undefined;
  const place = (): void => {
    const projector = projectorBeside(main);
    const display = projector ?? screen.getDisplayMatching(main.getBounds());
    if (display.id === shownOn) return;
    shownOn = display.id;
    whenWindowed(board, () => {
      board.setBounds(centredIn(display.workArea, WINDOWED_SIZE));
      board.showInactive();
      if (projector) board.setFullScreen(true);
    });
  };
  place();
  screen.on('display-added', place);
  screen.on('display-removed', place);
  board.on('closed', () => {
    screen.off('display-added', place);
    screen.off('display-removed', place);
  });
}
