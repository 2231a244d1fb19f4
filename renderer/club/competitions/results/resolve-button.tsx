import { FastForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FixtureView } from '../../../../core/club/competitions/views/types.ts';
import { ResolveFixtures } from '../../../game/play/resolve-fixtures.tsx';
import { Button } from '../../../ui/button.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { useTexts } from '../texts.ts';
import { computerMatches } from './fixture-state.ts';

export function resolveAtSpeed(fixtures: readonly FixtureView[]): void {
  openDialog(<ResolveFixtures fixtureIds={fixtures.map(({ id }) => id)} />);
}

/** Offers to resolve those of the fixtures that are between two computers, if there are any. */
export function ResolveButton({ fixtures }: { fixtures: readonly FixtureView[] }): ReactNode {
  const { t } = useTexts();
  const open = computerMatches(fixtures);
  if (open.length === 0) return null;
  return (
    <Button icon={FastForward} onPress={() => resolveAtSpeed(open)}>
      {t('fixture.resolveAll', { count: open.length })}
    </Button>
  );
}
