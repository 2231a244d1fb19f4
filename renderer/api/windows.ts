import { windowQuery } from '../../core/api/desktop.ts';
import type { WindowName } from '../../core/api/events.ts';
import { navigate } from '../ui/navigation.ts';
import { useHostEvents } from './hooks.ts';

export const thisWindow: WindowName = location.search === windowQuery('board') ? 'board' : 'main';

/** Follows the native menus, and the organiser's choice of what the board shows. */
export function useHostNavigation(): void {
  useHostEvents((event) => {
    if (event.type === 'navigate' && event.window === thisWindow) navigate(event.route);
  });
}
