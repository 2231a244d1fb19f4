import { connect, listen } from '../link.ts';
import { openPage } from '../open-page.ts';
import { hearReceipt, sendUnconfirmed } from '../scoring/drafts.ts';
import { hearAdmission, introduce, useAdmission } from './admission.ts';
import { Desk } from './desk.tsx';

listen(
  () => {
    introduce();
    if (useAdmission.getState().name === null) sendUnconfirmed();
  },
  (message) => {
    hearAdmission(message);
    hearReceipt(message);
  },
);
if (location.hash || useAdmission.getState().secret) connect();
openPage()(<Desk />);
