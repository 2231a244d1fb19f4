import { connect, listen } from '../link.ts';
import { openPage } from '../open-page.ts';
import { Controller } from './controller.tsx';
import { hearSeat, play } from './seat.ts';

listen({
  greeting: () => [{ type: 'hello', secret: location.hash.slice(1) }],
  hear: hearSeat,
  // Letting go would put a code for this seat on the big screen, where anyone could take it.
  isBusy: () => true,
});
connect();
// A locked screen drops the connection silently, and the host takes seconds to notice that.
document.addEventListener(
  'visibilitychange',
  () => document.hidden && play({ kind: 'pause', isPaused: true, isLost: true }),
);
openPage(<Controller />);
