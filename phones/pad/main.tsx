import { connect, listen, send } from '../link.ts';
import { openPage } from '../open-page.ts';
import { hearReceipt, sendUnconfirmed, useDrafts } from '../scoring/drafts.ts';
import { Pad } from './pad.tsx';

function greet(): void {
  send({ type: 'hello', secret: location.hash.slice(1) });
  for (const { match, count } of useDrafts.getState().drafts)
    send({ type: 'score', ticket: match.ticket, score: count });
  sendUnconfirmed();
}

listen(greet, hearReceipt);
connect();
openPage()(<Pad />);
