import '../assets/look.ts';
import { connect, listen } from './link.ts';
import { LivePage } from './live-page.tsx';
import { hearNews } from './live-view.ts';
import { openPage } from './open-page.ts';

listen({ hear: hearNews });
connect();
openPage(<LivePage />);
