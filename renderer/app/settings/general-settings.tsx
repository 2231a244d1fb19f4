import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { THEMES } from '../../../core/api/settings.ts';
import { LANGUAGES } from '../../../core/language.ts';
import { CATALOGUES } from '../../../core/text/translate.ts';
import { useSettings } from '../../api/settings.ts';
import { Segmented } from '../../ui/choice.tsx';
import { Card, Soft } from '../../ui/layout.tsx';

export function GeneralSettings(): ReactNode {
  const { t } = useTranslation('settings');
  const [appearance, change] = useSettings('appearance');
  // Each language names itself, so that it can be found from the other.
  const languages = [
    { value: 'system', label: t('system') },
    ...LANGUAGES.map((value) => ({ value, label: CATALOGUES[value].settings.languageName })),
  ] as const;
  return (
    <>
      <Card>
        <Segmented
          label={t('language')}
          options={languages}
          value={appearance.language}
          onChange={(language) => change({ language })}
        />
        <Segmented
          label={t('theme')}
          options={THEMES.map((value) => ({ value, label: t(value) }))}
          value={appearance.theme}
          onChange={(theme) => change({ theme })}
        />
      </Card>
      <Card title={t('about')}>
        <p>{t('aboutText')}</p>
        <Soft>{t('trademark')}</Soft>
      </Card>
    </>
  );
}
