import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ExportChoices, ExportSubject } from '../../../core/api/files.ts';
import { LIMITS } from '../../../core/club/competitions/limits.ts';
import { PODIUM } from '../../../core/files/exporting.ts';
import { call } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import { useLanguage } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choice.tsx';
import { NumberField, TextArea } from '../../ui/field.tsx';
import { Row, Soft } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/progress.tsx';

export type SheetOptions = Pick<ExportChoices, 'places' | 'prizes' | 'text'>;

interface Props {
  options: SheetOptions;
  onChange(options: SheetOptions): void;
}

export function CertificateOptions({ options, onChange, hasPrizes }: Props & { hasPrizes: boolean }): ReactNode {
  const { t } = useTranslation('files');
  const { places = PODIUM, prizes = true } = options;
  const { data: club } = useRead('club.get', {});
  return (
    <>
      <Row>
        <NumberField
          label={t('export.places')}
          hint={t('export.placesHint')}
          minValue={1}
          maxValue={LIMITS.entrants}
          step={1}
          value={places}
          onChange={(chosen) => onChange({ ...options, places: chosen })}
        />
      </Row>
      {hasPrizes && (
        <Checkbox
          label={t('export.prizes')}
          isSelected={prizes}
          onChange={(chosen) => onChange({ ...options, prizes: chosen })}
        />
      )}
      {club && !(club.name && club.logo) && <Soft>{t('export.noLogo')}</Soft>}
    </>
  );
}

export function ReportEditor({ options, onChange, subject }: Props & { subject: ExportSubject }): ReactNode {
  const { t } = useTranslation('files');
  const language = useLanguage();
  const written = useQuery({
    queryKey: ['written report', subject, language],
    queryFn: () => call('files.export', { subject, sheet: 'report', format: 'text', language }),
    gcTime: 0,
  });
  return (
    <Loaded query={written}>
      {({ bytes }) => (
        <>
          <TextArea
            rows={11}
            hideLabel
            label={t('export.report')}
            hint={t('export.reportHint')}
            value={options.text ?? new TextDecoder().decode(bytes).trimEnd()}
            onChange={(text) => onChange({ ...options, text })}
          />
          {options.text !== undefined && (
            <Row>
              <Button size="small" onPress={() => onChange({ ...options, text: undefined })}>
                {t('export.afresh')}
              </Button>
            </Row>
          )}
        </>
      )}
    </Loaded>
  );
}
