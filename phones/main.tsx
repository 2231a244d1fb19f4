import '../assets/look.ts';
import { follow } from './connection.ts';
import { LivePage } from './live-page.tsx';
import { openPage } from './open-page.ts';

const show = openPage();
follow((state) => show(<LivePage {...state} />));
