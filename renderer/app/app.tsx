import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, Suspense, useDeferredValue, useEffect } from 'react';
import { I18nProvider, RouterProvider } from 'react-aria-components';
import { ErrorBoundary } from 'react-error-boundary';
import { Router } from 'wouter';
import { LOCALES } from '../../core/language.ts';
import { askAgain, queryClient, useHostEvents, useRead } from '../api/hooks.ts';
import { useAwakeForHall } from '../api/wake-lock.ts';
import { useHostNavigation } from '../api/windows.ts';
import { useReturnToBoard } from '../club/hall/board-window.ts';
import { SpokenCalls } from '../club/hall/speech/spoken-calls.tsx';
import { useGamepadMenus } from '../game/input/menus/use-gamepad-menus.ts';
import { useResending } from '../game/play/match/send-result.ts';
import { useZone } from '../locales/format.ts';
import { useLanguage } from '../locales/language.ts';
import { OpenDialogs } from '../ui/dialogs.tsx';
import { hrefOf, navigate, useRoutePath, useRouteQuery } from '../ui/navigation.ts';
import { Loading } from '../ui/progress.tsx';
import { Toasts } from '../ui/toast.tsx';
import { useAppearance } from './appearance.ts';
import { Crashed } from './crashed.tsx';
import { Routes } from './routes.tsx';

const useHashRoute = (): [string, typeof navigate] => [useRoutePath(), navigate];

function Window(): ReactNode {
  useAppearance();
  useHostNavigation();
  useAwakeForHall();
  useGamepadMenus();
  useResending();
  const isLeavingForBoard = useReturnToBoard();
  useHostEvents((event) => {
    if (event.type === 'changed') askAgain();
    if (event.type === 'controllers') askAgain('controllers.list');
    if (event.type === 'pad-scores') askAgain('pads.scores');
  });
  const zone = useRead('club.zone', {}).data;
  useEffect(() => (zone ? useZone.setState(zone, true) : undefined), [zone]);
  const language = useLanguage();
  const path = useRoutePath();
  // Waiting for the settings spares a flash of the wrong language or theme. Deferred, because an urgent render would bring
  // up a fallback even for a screen whose code is there, and React then holds that for 300 ms.
  const hasSettings = useDeferredValue(useRead('settings.get', {}).isFetched);
  if (!hasSettings || isLeavingForBoard) return null;
  return (
    <I18nProvider locale={LOCALES[language]}>
      <ErrorBoundary FallbackComponent={Crashed} resetKeys={[path]}>
        <Suspense fallback={<Loading />}>
          <Routes />
        </Suspense>
      </ErrorBoundary>
      <OpenDialogs key={path} />
      <Toasts />
      <SpokenCalls />
    </I18nProvider>
  );
}

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Router hook={useHashRoute} searchHook={useRouteQuery} hrefs={hrefOf}>
        <RouterProvider navigate={(route) => navigate(route)} useHref={hrefOf}>
          <Window />
        </RouterProvider>
      </Router>
    </QueryClientProvider>
  );
}
