import { useMutation } from '@tanstack/react-query';
import {
  Braces,
  CalendarDays,
  FileSpreadsheet,
  Globe,
  type LucideIcon,
  MessageSquareText,
  Printer,
  Table,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { ExportSubject } from '../../../core/api/files.ts';
import { type ExportFormat, formatsOf, type SheetName } from '../../../core/files/exporting.ts';
import { Refusal } from '../../../core/refusal.ts';
import { call } from '../../api/client.ts';
import { saveFile } from '../../api/files.ts';
import { useRead } from '../../api/hooks.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button as PlainButton } from '../../ui/button.tsx';
import { Segmented } from '../../ui/choice.tsx';
import { copyText } from '../../ui/clipboard.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { useDraft } from '../../ui/draft.ts';
import { CallProgress, Loaded } from '../../ui/progress.tsx';
import { toast } from '../../ui/toast.tsx';
import styles from './export-dialog.module.css';
import { CertificateOptions, ReportEditor, type SheetOptions } from './sheet-options.tsx';

const FORMATS: readonly (readonly [ExportFormat, LucideIcon])[] = [
  ['pdf', Printer],
  ['html', Globe],
  ['text', MessageSquareText],
  ['xlsx', FileSpreadsheet],
  ['csv', Table],
  ['json', Braces],
  ['ics', CalendarDays],
];

/** The command line writes these sheets as data too. */
const USEFUL: Partial<Record<SheetName, readonly ExportFormat[]>> = {
  report: ['pdf', 'html', 'text'],
  certificates: ['pdf'],
  calendar: ['ics'],
  'match-sheets': ['pdf'],
};

interface Props {
  subject: ExportSubject;
  first?: SheetName;
}

export function ExportDialog({ subject, first }: Props): ReactNode {
  const { t } = useTranslation(['files', 'sheets']);
  const close = useClose();
  const language = useLanguage();
  const sheets = useRead('files.sheets', { subject });
  const [chosen, setChosen] = useState(first);
  const sheet = sheets.data?.find((offered) => offered === chosen) ?? sheets.data?.[0] ?? 'standings';
  const [options, setOptions] = useDraft<SheetOptions>(`export ${JSON.stringify(subject)} ${language}`, () => ({}));
  const form = { options, onChange: setOptions };
  const exporting = useMutation({
    mutationFn: async ({ format, boxes }: { format: ExportFormat; boxes?: boolean }) => {
      const file = await call('files.export', { subject, sheet, format, language, boxes, ...options });
      // A page that is not allowed the clipboard saves the text instead.
      if (format === 'text' && (await copyText(new TextDecoder().decode(file.bytes))))
        return t(sheet === 'report' ? 'export.reportCopied' : 'export.copied');
      return (await saveFile(file)) ? t('export.saved', { name: file.name }) : null;
    },
    onSuccess: (message) => {
      if (message === null) return;
      toast(message, { tone: 'success' });
      close();
    },
  });

  const choices = (offered: readonly SheetName[]): ReactNode => (
    <>
      {offered.length > 1 && (
        <Segmented
          label={t('export.what')}
          className={styles.sheets}
          options={offered.map((value) => ({ value, label: t(`sheets:titles.${value}`) }))}
          value={sheet}
          onChange={(value) => {
            setChosen(value);
            if (exporting.isError) exporting.reset();
          }}
        />
      )}
      {sheet === 'certificates' && <CertificateOptions hasPrizes={offered.includes('prizes')} {...form} />}
      {sheet === 'report' && <ReportEditor subject={subject} {...form} />}
      <div className={styles.formats}>
        {FORMATS.filter(([format]) => (USEFUL[sheet] ?? formatsOf(sheet)).includes(format)).map(([format, Icon]) => (
          <Button
            key={format}
            className={styles.format}
            isPending={exporting.isPending}
            onPress={() => exporting.mutate({ format })}
          >
            <Icon aria-hidden />
            <strong>{t(`export.formats.${format}.name`)}</strong>
            <span>{t(`export.formats.${format}.use`)}</span>
          </Button>
        ))}
      </div>
      {exporting.isPending && <CallProgress name="files.export" label={t('export.working')} />}
    </>
  );
  const lacksFont = exporting.error instanceof Refusal && exporting.error.code === 'unprintable';
  const anyway = lacksFont && (
    <PlainButton onPress={() => exporting.mutate({ format: 'pdf', boxes: true })}>{t('sheets:withBoxes')}</PlainButton>
  );
  return (
    <Dialog wide title={t('export.title')} error={exporting.error} actions={anyway}>
      <Loaded query={sheets}>{choices}</Loaded>
    </Dialog>
  );
}
