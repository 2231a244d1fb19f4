import type { PhoneMessage } from '../../core/api/phone-messages.ts';
import { connect, listen } from '../link.ts';
import { openPage } from '../open-page.ts';
import { hearReceipt, unconfirmed, useDrafts } from '../scoring/drafts.ts';
import { Pad } from './pad.tsx';

const runningScores = (): PhoneMessage[] =>
  useDrafts.getState().drafts.map(({ match, count }) => ({ type: 'score', ticket: match.ticket, score: count }));

listen({
  greeting: () => [{ type: 'hello', secret: location.hash.slice(1) }, ...runningScores(), ...unconfirmed()],
  hear: hearReceipt,
  isBusy: () => unconfirmed().length > 0,
});
connect();
openPage(<Pad />);
