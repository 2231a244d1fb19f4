import type { ReactNode } from 'react';
import styles from './rehearsal-mark.module.css';
import { t } from './texts.ts';

export const RehearsalMark = (): ReactNode => <p className={styles.mark}>{t('rehearsal')}</p>;
