import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NamedFile } from '../../core/api/desktop.ts';
import { Page } from '../ui/layout.tsx';
import { ImportReview } from './import-review.tsx';
import { SourcePicker } from './source-picker.tsx';

export function ImportScreen(): ReactNode {
  const { t } = useTranslation('files');
  const [file, setFile] = useState<NamedFile | null>(null);
  // Kept here, so that a pasted text is still there to be put right after its preview.
  const [text, setText] = useState('');
  if (file) return <ImportReview file={file} onBack={() => setFile(null)} />;
  return (
    <Page title={t('import.title')} subtitle={t('import.subtitle')}>
      <SourcePicker text={text} onTextChange={setText} onPick={setFile} />
    </Page>
  );
}
