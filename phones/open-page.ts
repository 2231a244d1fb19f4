import '../assets/base.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { language } from './texts.ts';

export function openPage(page: ReactNode): void {
  document.documentElement.lang = language;
  // A phone may open another table's code in the same tab.
  addEventListener('hashchange', () => location.reload());
  createRoot(document.getElementById('root') ?? document.body).render(page);
}
