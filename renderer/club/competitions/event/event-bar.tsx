import { Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink, IconButton } from '../../../ui/button.tsx';
import { Segmented } from '../../../ui/choice.tsx';
import { openDialog } from '../../../ui/dialogs.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { Notice } from '../../../ui/notice.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import styles from './event-bar.module.css';
import { EventDialog } from './event-dialog.tsx';
import { shortNames } from './names.ts';

/** Leads to the same tab of the event's other competitions, and says which of them waits for the organiser. */
export function EventBar({ tab }: { tab: string }): ReactNode {
  const { t } = useTexts();
  const { id, event } = useCompetition();
  if (!event) return null;
  const waiting = event.competitions.filter((one) => one.awaitsOrganiser && one.id !== id);
  const names = shortNames(event.competitions.map(({ name }) => name));
  return (
    <>
      <div className={styles.bar}>
        <Segmented
          label={event.name}
          hideLabel
          options={event.competitions.map((one, at) => ({ value: one.id, label: names[at] ?? one.name }))}
          value={id}
          onChange={(other) => navigate(`/competitions/${other}/${tab}`)}
        />
        <IconButton icon={Settings2} label={t('event.arrange')} onPress={() => openDialog(<EventDialog />)} />
      </div>
      {waiting.map((one) => (
        <Notice
          key={one.id}
          tone="warning"
          actions={
            <ButtonLink size="small" href={`/competitions/${one.id}`}>
              {t('event.goThere')}
            </ButtonLink>
          }
        >
          {t('event.awaitsYou', { name: one.name })}
        </Notice>
      ))}
    </>
  );
}
