import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type CodeFault, readCode } from '../../../core/game/puzzles/challenge/code.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { navigate } from '../../ui/navigation.ts';
import styles from './puzzles.module.css';

export function CodeForm(): ReactNode {
  const { t } = useTranslation('puzzles');
  const [text, setText] = useState('');
  const [fault, setFault] = useState<CodeFault>();
  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        const reading = readCode(text);
        if ('fault' in reading) setFault(reading.fault);
        else navigate(`/puzzles/shot/${reading.code}`);
      }}
    >
      <TextField
        label={t('shot.field')}
        spellCheck="false"
        value={text}
        error={fault && t(`faults.${fault}`)}
        onChange={(typed) => {
          setText(typed);
          setFault(undefined);
        }}
      />
      <Button type="submit" icon={Play}>
        {t('shot.open')}
      </Button>
    </form>
  );
}
