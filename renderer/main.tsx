import '../assets/look.ts';
import './locales/i18n.ts';
// Nearly every start leads there, so the start screen comes with the page instead of being fetched after it.
import './home/routes.tsx';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
