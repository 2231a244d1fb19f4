import i18next from 'i18next';
import { useEffect } from 'react';
import { windowQuery } from '../../../core/api/desktop.ts';
import { call } from '../../api/client.ts';
import { isDesktop } from '../../api/transport.ts';
import { thisWindow } from '../../api/windows.ts';
import { hrefOf, navigate, useRoutePath } from '../../ui/navigation.ts';
import { toast, toastError } from '../../ui/toast.tsx';

const POPUP_NAME = 'tipp-club-board';
/** Both windows share this storage, and it outlives a reload of either. */
const HOME_KEY = 'board-route';

const boardRoute = (competitionId: number): string => `/board/${competitionId}`;

function showInPopup(route: string, focus: boolean): void {
  const address = `${location.pathname}${windowQuery('board')}${hrefOf(route)}`;
  const popup = window.open(address, POPUP_NAME, 'popup,width=1280,height=720');
  if (!popup) toast(i18next.t('hall:controls.blocked'));
  else if (focus) popup.focus();
}

/** Opens the second window on a competition's board, or on a match, after which that board returns. */
export function showOnBoard(competitionId: number, matchRoute?: string): void {
  localStorage.setItem(HOME_KEY, boardRoute(competitionId));
  const route = matchRoute ?? boardRoute(competitionId);
  // A match takes the focus, since it needs the keys and gamepads. The board leaves it with the organiser's window.
  const focus = matchRoute !== undefined;
  if (isDesktop) call('desktop.showOnBoard', { route, focus }).catch(toastError);
  else showInPopup(route, focus);
}

/** Sends the second window back to the board if it lands on a management screen. Returns true until it is there. */
export function useReturnToBoard(): boolean {
  const path = useRoutePath();
  const isAstray = thisWindow === 'board' && !/^\/(board|play)\/./.test(path);
  useEffect(() => {
    if (isAstray) navigate(localStorage.getItem(HOME_KEY) ?? boardRoute(0), { replace: true });
  }, [isAstray]);
  return isAstray;
}
