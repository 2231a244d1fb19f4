import type { ReactNode } from 'react';
import { Soft } from '../../../ui/layout.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';

/** Fields for tables or days. A side competition shows where those are set instead. */
export function UnlessSide({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTexts();
  const { id, event } = useCompetition();
  const main = event?.competitions.find((one) => one.id === event.mainId && one.id !== id);
  return main ? <Soft>{t('event.setInMain', { name: main.name })}</Soft> : children;
}
