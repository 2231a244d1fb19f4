import { type ComponentType, lazy, type ReactNode } from 'react';
import { useRoutePath } from '../ui/navigation.ts';
import { Frame } from './frame.tsx';
import { NotFound } from './not-found.tsx';

/** A route's first word picks the folder whose `routes.tsx` shows it. */
const FOLDERS: Readonly<Record<string, string>> = { '': 'home', import: 'files', matches: 'report', board: 'hall' };
const FULL_WINDOW = ['play', 'learn', 'hall'];

const modules = import.meta.glob<{ default: ComponentType }>(['../*/routes.tsx', '!../app/*']);
const screens = new Map(Object.entries(modules).map(([file, load]) => [file.split('/')[1], lazy(load)]));

export function Routes(): ReactNode {
  const word = useRoutePath().split('/')[1] ?? '';
  const folder = FOLDERS[word] ?? word;
  const Screens = screens.get(folder) ?? NotFound;
  return FULL_WINDOW.includes(folder) ? (
    <Screens />
  ) : (
    <Frame>
      <Screens />
    </Frame>
  );
}
