import { connect, listen, send } from '../link.ts';
import { openPage } from '../open-page.ts';
import { Controller } from './controller.tsx';
import { hearSeat, play } from './seat.ts';

listen(() => send({ type: 'hello', secret: location.hash.slice(1) }), hearSeat);
connect();
// A locked screen drops the socket without a word, which the host takes seconds to notice.
document.addEventListener('visibilitychange', () => document.hidden && play({ kind: 'pause', isPaused: true }));
openPage()(<Controller />);
