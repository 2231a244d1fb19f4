import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { errorText } from '../locales/language.ts';
import { Button, IconButton } from './button.tsx';
import styles from './notice.module.css';
import { Notice, type Tone } from './notice.tsx';

interface Toast {
  readonly text: string;
  readonly tone?: Tone;
  readonly action?: { readonly label: string; onPress(): void };
}

const SHOWN_MS = 6_000;

const useToast = create<{ shown?: Toast }>(() => ({}));

const dismiss = (gone: Toast): void =>
  useToast.setState(({ shown }) => ({ shown: shown === gone ? undefined : shown }));

/** One message at a time, so that quick score entry never piles them over the screen. Errors stay until closed. */
export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  const shown = { text, ...options };
  useToast.setState({ shown });
  if (options.tone !== 'danger') setTimeout(() => dismiss(shown), SHOWN_MS);
}

export function toastError(error: unknown): void {
  const text = errorText(error);
  if (text) toast(text, { tone: 'danger' });
}

export function Toasts(): ReactNode {
  const { t } = useTranslation();
  const { shown } = useToast();
  const actions = shown && (
    <>
      {shown.action && (
        <Button
          size="small"
          onPress={() => {
            dismiss(shown);
            shown.action?.onPress();
          }}
        >
          {shown.action.label}
        </Button>
      )}
      <IconButton size="small" icon={X} label={t('close')} onPress={() => dismiss(shown)} />
    </>
  );
  return (
    <section aria-label={t('messages')} aria-live="polite" data-react-aria-top-layer className={styles.toasts}>
      {shown && (
        <Notice tone={shown.tone ?? 'success'} actions={actions}>
          {shown.text}
        </Notice>
      )}
    </section>
  );
}
