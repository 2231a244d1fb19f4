import { PartyPopper } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, Route, Switch } from 'wouter';
import { Button } from '../../ui/button.tsx';
import { Frame } from '../../ui/frame.tsx';
import { EmptyState } from '../../ui/notice.tsx';
import { Loading } from '../../ui/progress.tsx';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { useSeatsUntilLeft } from '../play/controllers/seat-rights.ts';
import { Lobby } from './lobby.tsx';
import { useParty } from './party.ts';
import { useOwnParty } from './use-own-party.ts';

const GameScreen = lazy(async () => ({ default: (await import('./game-screen.tsx')).GameScreen }));

export default function PartyRoutes(): ReactNode {
  const { key, game } = useParty();
  const { t } = useTranslation('party');
  const { isOwn, takeOver } = useOwnParty();
  useSeatsUntilLeft(key, () => !isOwn);
  if (isOwn === null) return null;
  if (!isOwn) {
    return (
      <Frame>
        <EmptyState icon={PartyPopper} title={t('elsewhere.title')}>
          <Button variant="primary" onPress={takeOver}>
            {t('elsewhere.take')}
          </Button>
        </EmptyState>
      </Frame>
    );
  }
  return (
    <Switch>
      <Route path="/party/game">
        {game ? (
          <WhenLoaded fallback={<Loading />}>
            <GameScreen key={game.seed} game={game} />
          </WhenLoaded>
        ) : (
          <Redirect replace to="/party" />
        )}
      </Route>
      <Frame>
        <Lobby />
      </Frame>
    </Switch>
  );
}
