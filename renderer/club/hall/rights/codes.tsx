import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { linkTo } from '../../../../core/api/phone-link.ts';
import type { Right } from '../../../../core/api/rights.ts';
import { useRead } from '../../../api/hooks.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';
import { useServedUrl } from '../served-url.ts';
import styles from './rights.module.css';

function Code({ right, url }: { right: Right; url: string }): ReactNode {
  const { t } = useTranslation(['hall', 'rehearsal']);
  const isRehearsal = useRead('rehearsal.status', {}).data;
  return (
    <div className={styles.code}>
      <QrCode url={linkTo(url, right)} />
      <p>{t(right.kind === 'pad' ? 'rights.scan.pad' : 'rights.scan.check-in')}</p>
      <small>{t('stayConnected')}</small>
      {isRehearsal && <strong>{t('rehearsal:codes')}</strong>}
    </div>
  );
}

export function CodeDialog({ right }: { right: Right }): ReactNode {
  const url = useServedUrl();
  const { t } = useTranslation('hall', { keyPrefix: 'rights' });
  return (
    <Dialog title={t(`kinds.${right.kind}`, { name: right.name })}>{url && <Code right={right} url={url} />}</Dialog>
  );
}

/**
 * The codes as cards to cut out, printed in place of the page. They are rendered only for printing, since a hall may
 * have hundreds.
 */
export function PrintedCodes({ rights, url }: { rights: readonly Right[]; url: string }): ReactNode {
  const { t } = useTranslation('hall', { keyPrefix: 'rights' });
  const [isWanted, setIsWanted] = useState(false);
  useEffect(() => {
    const draw = (): void => flushSync(() => setIsWanted(true));
    addEventListener('beforeprint', draw);
    return () => removeEventListener('beforeprint', draw);
  }, []);
  if (!isWanted || rights.length === 0) return null;
  const cards = rights.map((right) => (
    <section key={right.id}>
      <h2>{t(`kinds.${right.kind}`, { name: right.name })}</h2>
      <Code right={right} url={url} />
    </section>
  ));
  return createPortal(
    <div data-theme="light" className={styles.printed}>
      {cards}
    </div>,
    document.body,
  );
}
