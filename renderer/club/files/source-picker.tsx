import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { type DropItem, DropZone, isFileDropItem, isTextDropItem } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { NamedFile } from '../../../core/api/desktop.ts';
import { HANDOVER_EXTENSION } from '../../../core/api/handover.ts';
import { fileTooLarge, LIMITS } from '../../../core/files/reading.ts';
import { openFile } from '../../api/files.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/field.tsx';
import { Card, Grid, Row, Soft, Stack } from '../../ui/layout.tsx';
import { EmptyState, ErrorNotice } from '../../ui/notice.tsx';
import styles from './import.module.css';

const EXTENSIONS = ['xlsx', 'ods', 'xls', 'csv', 'tsv', 'txt', 'json', HANDOVER_EXTENSION];

interface Props {
  text: string;
  /** The results are for a competition that was drawn in the app. */
  isForDrawn: boolean;
  onTextChange(text: string): void;
  onPick(file: NamedFile): void;
}

const pasted = (text: string): NamedFile => ({ name: '', bytes: new TextEncoder().encode(text) });

async function dropped(items: readonly DropItem[]): Promise<NamedFile | null> {
  const file = await items.find(isFileDropItem)?.getFile();
  if (file && file.size > LIMITS.bytes) throw fileTooLarge();
  if (file) return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  const text = await items.find(isTextDropItem)?.getText('text/plain');
  return text ? pasted(text) : null;
}

export function SourcePicker({ text, isForDrawn, onTextChange, onPick }: Props): ReactNode {
  const { t } = useTranslation('files');
  const picking = useMutation({
    mutationFn: async (pending: Promise<NamedFile | null>) => {
      const file = await pending;
      if (file && file.bytes.length > LIMITS.bytes) throw fileTooLarge();
      if (file) onPick(file);
    },
  });
  return (
    <>
      <ErrorNotice error={picking.error} />
      <Grid>
        <DropZone
          aria-label={t('import.drop')}
          className={styles.drop}
          onDrop={({ items }) => picking.mutate(dropped(items))}
        >
          <EmptyState
            icon={FileUp}
            title={t('import.drop')}
            text={t('import.accepted', { megabytes: LIMITS.megabytes })}
          >
            <Button variant="primary" onPress={() => picking.mutate(openFile({ extensions: EXTENSIONS }))}>
              {t('import.choose')}
            </Button>
          </EmptyState>
        </DropZone>
        <Card title={t('import.paste')}>
          <TextArea
            hideLabel
            label={t('import.pasteLabel')}
            rows={8}
            placeholder={t(isForDrawn ? 'import.drawn.example' : 'import.pasteExample')}
            value={text}
            onChange={onTextChange}
          />
          <Row justify="end">
            <Button isDisabled={text.trim() === ''} onPress={() => picking.mutate(Promise.resolve(pasted(text)))}>
              {t('import.preview')}
            </Button>
          </Row>
        </Card>
      </Grid>
      {isForDrawn ? (
        <Soft>{t('import.drawn.help')}</Soft>
      ) : (
        <Grid column={16}>
          {(['results', 'players', 'again'] as const).map((topic) => (
            <Stack key={topic} gap={1}>
              <strong>{t(`import.help.${topic}.title`)}</strong>
              <Soft>{t(`import.help.${topic}.text`)}</Soft>
            </Stack>
          ))}
        </Grid>
      )}
    </>
  );
}
