import { useQuery } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call } from '../../../api/client.ts';
import { ButtonLink } from '../../../ui/button.tsx';
import { Frame } from '../../../ui/frame.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { freshMatches, type MatchStart } from '../kick-off.ts';
import { finishedMatch } from './kept-results.ts';

const MatchScreen = lazy(async () => ({ default: (await import('./match-screen.tsx')).MatchScreen }));

async function savedStart(key: string): Promise<MatchStart | null> {
  const saved = finishedMatch(key) ?? (await call('matches.saved', { key }));
  if (!saved) return null;
  const { lineUp, snapshot, opening } = saved;
  return { lineUp, settings: snapshot.game.settings, seed: snapshot.seed, resume: snapshot, takesOver: opening };
}

function Gone(): ReactNode {
  const { t } = useTranslation(['menus', 'common']);
  return (
    <Frame>
      <EmptyState icon={Flag} title={t('resume.gone')}>
        <ButtonLink variant="primary" href="/play">
          {t('common:nav.play')}
        </ButtonLink>
      </EmptyState>
    </Frame>
  );
}

/** Reads the saved match once and never from the cache, since the running match soon gets ahead of what is stored. */
function SavedMatch({
  matchKey,
  reopened,
  onReopen,
}: {
  matchKey: string;
  reopened: number;
  onReopen(): void;
}): ReactNode {
  const query = useQuery({
    queryKey: ['saved match', matchKey, reopened],
    queryFn: () => savedStart(matchKey),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query}>{(start) => (start ? <MatchScreen {...start} onReopen={onReopen} /> : <Gone />)}</Loaded>
  );
}

/** A match that has just been set up, or else, as after a reload, the one saved under that key. */
export function MatchRoute({ matchKey }: { matchKey: string }): ReactNode {
  const [fresh] = useState(() => freshMatches.get(matchKey));
  useEffect(() => void freshMatches.delete(matchKey), [matchKey]);
  const [reopened, setReopened] = useState(0);
  const reopen = (): void => setReopened(reopened + 1);
  if (fresh && reopened === 0) return <MatchScreen {...fresh} onReopen={reopen} />;
  return <SavedMatch key={reopened} matchKey={matchKey} reopened={reopened} onReopen={reopen} />;
}
