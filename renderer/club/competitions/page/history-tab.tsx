import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { HistoryEntry } from '../../../../core/club/competitions/history.ts';
import { useRead } from '../../../api/hooks.ts';
import { useFormat } from '../../../locales/format.ts';
import { ask } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Card, Row, Soft } from '../../../ui/layout.tsx';
import { Badge } from '../../../ui/notice.tsx';
import { Loaded } from '../../../ui/progress.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';
import styles from './page.module.css';

const ENTRIES_AT_A_TIME = 100;

function Entry({ entry, later }: { entry: HistoryEntry; later: number }): ReactNode {
  const { t, say } = useTexts();
  const format = useFormat();
  const undo = useCommand('competitions.undo');
  const text = say(entry.text);
  const takeBack = async (): Promise<void> => {
    const question = { title: t('history.question', { count: later + 1 }), text: t('history.questionText', { text }) };
    if (later > 0 && !(await ask({ ...question, yes: t('history.undo'), isDanger: true }))) return;
    undo.mutate({ changeId: entry.id }, { onError: toastError });
  };
  return (
    <li>
      <Soft>{format.dateTime(entry.at)}</Soft>
      {entry.undone ? <s>{text}</s> : <span>{text}</span>}
      {entry.author && entry.author !== 'organiser' && (
        <Soft>{t(`history.author.${entry.author}`, { sender: entry.sender ?? '' })}</Soft>
      )}
      {entry.undone && <Badge>{t('history.undone')}</Badge>}
      {entry.canUndo && !entry.undone && (
        <Button size="small" variant="quiet" icon={Undo2} isPending={undo.isPending} onPress={() => void takeBack()}>
          {t(later === 0 ? 'history.undo' : 'history.undoFromHere')}
        </Button>
      )}
    </li>
  );
}

export function HistoryTab(): ReactNode {
  const { t } = useTexts();
  const { id } = useCompetition();
  const [limit, setLimit] = useState(ENTRIES_AT_A_TIME);
  return (
    <Loaded query={useRead('competitions.history', { id, limit }, { keepPrevious: true })}>
      {(entries) => (
        <>
          <Card flush>
            <ol aria-label={t('tabs.history')} className={styles.history}>
              {entries.map((entry, index) => (
                <Entry
                  key={entry.id}
                  entry={entry}
                  later={entries.slice(0, index).filter(({ canUndo, undone }) => canUndo || undone).length}
                />
              ))}
            </ol>
          </Card>
          {entries.length === limit && (
            <Row>
              <Button onPress={() => setLimit(limit + ENTRIES_AT_A_TIME)}>{t('history.older')}</Button>
            </Row>
          )}
        </>
      )}
    </Loaded>
  );
}
