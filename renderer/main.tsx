import '../assets/look.ts';
import './locales/i18n.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';

// Fetched while the settings are asked for, not after them. Should it fail, the start screen's route says so.
import('./home/routes.tsx').catch(() => undefined);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
