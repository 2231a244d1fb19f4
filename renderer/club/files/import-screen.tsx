import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isHandover } from '../../../core/api/handover.ts';
import { useDraft } from '../../ui/draft.ts';
import { Page } from '../../ui/layout.tsx';
import { HandoverReview } from './handover-review.tsx';
import { reviewFile, useImportDraft } from './import-draft.ts';
import { ImportReview } from './import-review.tsx';
import { SourcePicker } from './source-picker.tsx';

export function ImportScreen(): ReactNode {
  const { t } = useTranslation('files');
  const file = useImportDraft((draft) => draft.file);
  // Kept here, so that a pasted text is still there to be put right after its preview.
  const [text, setText, forgetText] = useDraft('import', () => '');
  const finish = (): void => {
    if (file?.name === '') forgetText();
    reviewFile(null);
  };
  if (file && isHandover(file)) return <HandoverReview file={file} onClose={() => reviewFile(null)} />;
  if (file) return <ImportReview file={file} onBack={() => reviewFile(null)} onStored={finish} />;
  return (
    <Page title={t('import.title')} subtitle={t('import.subtitle')}>
      <SourcePicker text={text} onTextChange={setText} onPick={reviewFile} />
    </Page>
  );
}
