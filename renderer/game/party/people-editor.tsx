import { Plus, Undo2, X } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Phrase } from '../../../core/text/phrase.ts';
import { useSay } from '../../locales/language.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { kitColours } from '../play/hud/kit-colours.ts';
import styles from './lobby.module.css';
import { presentIn, useParty } from './party.ts';
import { namesIn, objectionTo, spareName, withoutPerson, withPerson } from './people.ts';

export interface NameEntry {
  readonly typed: string;
  readonly objection: Phrase | null;
  type(text: string): void;
  /** Adds those names, and answers whether it could. Otherwise they stay in the field, with the reason. */
  add(text: string): boolean;
}

export function useNameEntry(): NameEntry {
  const [{ typed, objection }, setEntry] = useState<Pick<NameEntry, 'typed' | 'objection'>>({
    typed: '',
    objection: null,
  });
  return {
    typed,
    objection,
    type: (text) => setEntry({ typed: text, objection: null }),
    add(text) {
      const [party, names] = [useParty.getState(), namesIn(text)];
      const objection = objectionTo(party, names);
      setEntry({ typed: objection ? names.join(', ') : '', objection });
      if (!objection) useParty.setState(names.reduce(withPerson, party));
      return !objection;
    },
  };
}

interface Props {
  entry: NameEntry;
  /** Nobody can leave once only this many are here. */
  fewest: number;
}

export function PeopleEditor({ entry, fewest }: Props): ReactNode {
  const { t } = useTranslation('party', { keyPrefix: 'people' });
  const say = useSay();
  const party = useParty();
  const isAtFewest = presentIn(party).length <= fewest;
  const add = (): boolean => entry.add(entry.typed.trim() || spareName(party, (number) => t('spare', { number })));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    entry.add(entry.typed);
  };
  // A field of one line would run a pasted list together into one name.
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData.getData('text');
    if (namesIn(text).length < 2) return;
    event.preventDefault();
    entry.add(`${entry.typed},${text}`);
  };
  return (
    <>
      <div
        className={styles.entry}
        onKeyDownCapture={(event) => event.target instanceof HTMLInputElement && onKeyDown(event)}
      >
        <TextField
          autoFocus
          hideLabel
          label={t('name')}
          placeholder={t('placeholder')}
          value={entry.typed}
          error={entry.objection ? say(entry.objection) : undefined}
          onChange={entry.type}
          onPaste={onPaste}
        />
        <Button icon={Plus} onPress={add}>
          {t('add')}
        </Button>
      </div>
      <ul aria-label={t('title')} className={styles.people}>
        {party.people.map(({ id, name, kit, isHere }) => (
          <li key={id} style={kitColours(kit)} data-gone={!isHere}>
            <button
              type="button"
              aria-label={t(isHere ? 'leaves' : 'returns', { name })}
              disabled={isHere && isAtFewest}
              onClick={() => (isHere ? useParty.setState(withoutPerson(party, id)) : entry.add(name))}
            >
              <span>{name}</span>
              {isHere ? <X aria-hidden /> : <Undo2 aria-hidden />}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
