import '../ui/base.ts';
import { createRoot } from 'react-dom/client';
import { follow } from './connection.ts';
import { LivePage } from './live-page.tsx';
import { language } from './texts.ts';

document.documentElement.lang = language;
const element = document.getElementById('root');
if (element) {
  const root = createRoot(element);
  follow((state) => root.render(<LivePage {...state} />));
}
