import { ArrowBigUp, Delete } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { askWith } from '../../../ui/dialogs.tsx';
import { PAUSE_BUTTON } from '../bindings.ts';
import { listenToButtons } from '../gamepad-polling.ts';
import styles from './letter-pad.module.css';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzäöüß1234567890-.,'];
/** X and Y on the standard gamepad. */
const BUTTONS = { delete: 2, space: 3 } as const;

interface Props {
  title: string;
  first: string;
  onDone(text: string): void;
}

/** Each word begins with a capital, unless the shift key says otherwise. */
function LetterPad({ title, first, onDone }: Props): ReactNode {
  const { t } = useTranslation('controls', { keyPrefix: 'letters' });
  const [{ text, isShifted }, setTyped] = useState({ text: first, isShifted: false });
  const type = (next: string): void => setTyped({ text: next, isShifted: false });
  const erase = (): void => type([...text].slice(0, -1).join(''));
  const isCapital = /(^|[\s,-])$/.test(text) !== isShifted;
  const hear = useEffectEvent((button: number) => {
    if (button === PAUSE_BUTTON) onDone(text);
    else if (button === BUTTONS.delete) erase();
    else if (button === BUTTONS.space) type(`${text} `);
  });
  useEffect(() => {
    const listening = new AbortController();
    listenToButtons((button) => hear(button), listening.signal);
    return () => listening.abort();
  }, []);
  return (
    <Dialog title={title} submit={{ label: t('done'), onSubmit: () => onDone(text) }}>
      <output className={styles.text}>{text}</output>
      <div className={styles.letters}>
        {LETTERS.map((small) => {
          const letter = isCapital && small !== 'ß' ? small.toUpperCase() : small;
          return (
            <Button key={small} autoFocus={small === LETTERS[0]} onPress={() => type(text + letter)}>
              {letter}
            </Button>
          );
        })}
        <Button className={styles.space} onPress={() => type(`${text} `)}>
          {t('space')}
        </Button>
        <Button icon={ArrowBigUp} aria-label={t('shift')} onPress={() => setTyped({ text, isShifted: !isShifted })} />
        <Button className={styles.erase} icon={Delete} aria-label={t('erase')} onPress={erase} />
      </div>
      <p className={styles.hint}>{t('hint')}</p>
    </Dialog>
  );
}

/** Lets a gamepad type into a field. */
export async function typeInto(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  const title = field.labels?.[0]?.textContent ?? field.ariaLabel ?? '';
  const text = await askWith<string>((answer) => <LetterPad title={title} first={field.value} onDone={answer} />);
  if (text === null) return;
  // React ignores an input event if the value has been assigned.
  field.setRangeText(text, 0, field.value.length, 'end');
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}
