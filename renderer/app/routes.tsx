import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { useRead } from '../api/hooks.ts';
import { RehearsalFrame } from '../club/rehearsal/rehearsal-frame.tsx';
import { Frame, ScreenGuard } from '../ui/frame.tsx';
import { NotFound } from '../ui/not-found.tsx';
import Home from './home/routes.tsx';

// The start screen is needed on nearly every start, so it is in the main bundle.
// Every other screen is loaded when it is first shown. A folder with several routes has its own router.
const Play = lazy(() => import('../game/play/routes.tsx'));
const Learn = lazy(() => import('../game/learn/routes.tsx'));
const Party = lazy(() => import('../game/party/routes.tsx'));
const Puzzles = lazy(() => import('../game/puzzles/routes.tsx'));
const Competitions = lazy(() => import('../club/competitions/routes.tsx'));
const Career = lazy(() => import('../club/careers/routes.tsx'));
const Coach = lazy(() => import('../game/coach/unstored-screen.tsx'));
const Settings = lazy(() => import('./settings/routes.tsx'));
const Recovery = lazy(() => import('../club/safety/recovery-screen.tsx'));
const Board = lazy(async () => ({ default: (await import('../club/hall/board.tsx')).Board }));
const Import = lazy(async () => ({ default: (await import('../club/files/import-screen.tsx')).ImportScreen }));
const Report = lazy(async () => ({ default: (await import('../game/report/report-screen.tsx')).ReportScreen }));
const Players = lazy(async () => ({ default: (await import('../club/players/players-screen.tsx')).PlayersScreen }));
const Player = lazy(async () => ({ default: (await import('../club/players/player-screen.tsx')).PlayerScreen }));
const Seasons = lazy(async () => ({ default: (await import('../club/seasons/seasons-screen.tsx')).SeasonsScreen }));
const Season = lazy(async () => ({ default: (await import('../club/seasons/season-screen.tsx')).SeasonScreen }));

function RecoveryGuard({ children }: { children: ReactNode }): ReactNode {
  const { data: safety } = useRead('safety.status', {});
  return safety?.trouble ? <Recovery status={safety} /> : children;
}

export function Routes(): ReactNode {
  return (
    <ScreenGuard value={RecoveryGuard}>
      <RehearsalFrame>
        {' '}
        <Switch>
          <Route path="/play/*?" component={Play} />
          <Route path="/learn/*?" component={Learn} />
          <Route path="/party/*?" component={Party} />
          <Route path="/puzzles/*?" component={Puzzles} />
          <Route path="/board/:id">{({ id }) => <Board key={id} competitionId={Number(id)} />}</Route>
          <Frame>
            <Switch>
              <Route path="/" component={Home} />
              <Route path="/competitions/*?" component={Competitions} />
              <Route path="/career/*?" component={Career} />
              <Route path="/coach" component={Coach} />
              <Route path="/settings/*?" component={Settings} />
              <Route path="/import" component={Import} />
              <Route path="/matches/:id">{({ id }) => <Report key={id} matchId={Number(id)} />}</Route>
              <Route path="/players" component={Players} />
              <Route path="/players/:id">{({ id }) => <Player key={id} id={Number(id)} />}</Route>
              <Route path="/seasons" component={Seasons} />
              <Route path="/seasons/:id">{({ id }) => <Season key={id} id={Number(id)} />}</Route>
              <NotFound />
            </Switch>
          </Frame>
        </Switch>
      </RehearsalFrame>{' '}
    </ScreenGuard>
  );
}
