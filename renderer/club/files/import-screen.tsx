import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isHandover } from '../../../core/api/handover.ts';
import { useRead } from '../../api/hooks.ts';
import { useDraft } from '../../ui/draft.ts';
import { Page } from '../../ui/layout.tsx';
import { useRouteQuery } from '../../ui/navigation.ts';
import { HandoverReview } from './handover-review.tsx';
import { reviewFile, useImportDraft } from './import-draft.ts';
import { ImportReview } from './import-review.tsx';
import { SourcePicker } from './source-picker.tsx';

export function ImportScreen(): ReactNode {
  const { t } = useTranslation('files');
  const file = useImportDraft((draft) => draft.file);
  const id = Number(new URLSearchParams(useRouteQuery()).get('into'));
  const into = useRead('competitions.list', {}).data?.find((one) => one.id === id)?.name;
  // Kept here, so that a pasted text is still there to be put right after its preview.
  const [text, setText, forgetText] = useDraft('import', () => '');
  const finish = (): void => {
    if (file?.name === '') forgetText();
    reviewFile(null);
  };
  if (file && isHandover(file)) return <HandoverReview file={file} onClose={() => reviewFile(null)} />;
  if (file) return <ImportReview file={file} onBack={() => reviewFile(null)} onStored={finish} />;
  return (
    <Page
      title={into ? t('import.drawn.title', { name: into }) : t('import.title')}
      subtitle={t(into ? 'import.drawn.subtitle' : 'import.subtitle')}
    >
      <SourcePicker
        text={text}
        onTextChange={setText}
        onPick={(picked) => reviewFile(picked, into)}
        isForDrawn={into !== undefined}
      />
    </Page>
  );
}
