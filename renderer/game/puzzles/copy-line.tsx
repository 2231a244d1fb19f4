import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/clipboard.ts';
import { Notice } from '../../ui/notice.tsx';
import styles from './puzzles.module.css';

/** A text for a messenger, with a button that copies it. */
export function CopyLine({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('puzzles');
  const [tried, setTried] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = tried?.text === text ? tried.isCopied : undefined;
  return (
    <div className={styles.copy}>
      <p>{text}</p>
      <Button icon={isCopied ? Check : Copy} onPress={async () => setTried({ text, isCopied: await copyText(text) })}>
        {t(isCopied ? 'copy.done' : 'copy.button')}
      </Button>
      {isCopied === false && <Notice tone="warning">{t('copy.refused')}</Notice>}
    </div>
  );
}
