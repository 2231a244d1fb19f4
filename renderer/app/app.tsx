import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { I18nProvider, RouterProvider } from 'react-aria-components';
import { Router } from 'wouter';
import { LOCALES } from '../../core/language.ts';
import { queryClient, useHostEvents, useRead } from '../api/hooks.ts';
import { useHostNavigation } from '../api/windows.ts';
import { useReturnToBoard } from '../hall/board-window.ts';
import { useLanguage } from '../locales/language.ts';
import { OpenQuestion } from '../ui/ask.tsx';
import { hrefOf, navigate, useRoutePath, useRouteQuery } from '../ui/navigation.ts';
import { Loading } from '../ui/progress.tsx';
import { Toasts } from '../ui/toast.tsx';
import { useAppearance } from './appearance.ts';
import { CrashBoundary } from './crash-boundary.tsx';
import { Routes } from './routes.tsx';

const useHashRoute = (): [string, typeof navigate] => [useRoutePath(), navigate];

function Window(): ReactNode {
  useAppearance();
  useHostNavigation();
  const isLeavingForBoard = useReturnToBoard();
  useHostEvents((event) => {
    if (event.type === 'changed') void queryClient.invalidateQueries();
  });
  const language = useLanguage();
  const path = useRoutePath();
  // Waiting for the settings spares a flash of the wrong language or theme.
  if (!useRead('settings.get', {}).isFetched || isLeavingForBoard) return null;
  return (
    <I18nProvider locale={LOCALES[language]}>
      <CrashBoundary resetKey={path}>
        <Suspense fallback={<Loading />}>
          <Routes />
        </Suspense>
      </CrashBoundary>
      <OpenQuestion />
      <Toasts />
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
