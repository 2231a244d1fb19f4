import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import field from './field.module.css';
import { type FieldProps, framed } from './field.tsx';
import styles from './popover.module.css';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string;
  /** Shown before the label. */
  readonly picture?: ReactNode;
  readonly isDisabled?: boolean;
}

export interface ChoiceProps<Value> extends FieldProps {
  options: readonly Option<Value>[];
  value: Value | null;
  onChange(value: NoInfer<Value>): void;
  isDisabled?: boolean;
}

type ListProps<Value> = ChoiceProps<Value> & { placeholder?: string; autoFocus?: boolean };

function OptionList({ options }: { options: readonly Option<Aria.Key>[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Aria.Popover className={styles.popover} offset={4}>
      <Aria.ListBox className={styles.list} renderEmptyState={() => <p className={styles.item}>{t('noMatches')}</p>}>
        {options.map(({ value, label, picture, isDisabled }) => (
          <Aria.ListBoxItem key={value} id={value} textValue={label} isDisabled={isDisabled} className={styles.item}>
            {picture}
            {label}
          </Aria.ListBoxItem>
        ))}
      </Aria.ListBox>
    </Aria.Popover>
  );
}

/** React Aria reports a choice as a key. This finds the option with that key and passes on its typed value. */
export const choosing =
  <Value,>(options: readonly Option<Value>[], onChange: (value: Value) => void) =>
  (key: Aria.Key | null): void => {
    const option = options.find(({ value }) => String(value) === String(key));
    if (option) onChange(option.value);
  };

export function Select<Value extends Aria.Key>({ options, onChange, ...props }: ListProps<Value>): ReactNode {
  const control = (
    <>
      <Aria.Button className={field.box}>
        <Aria.SelectValue className={field.value}>
          {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
        </Aria.SelectValue>
        <ChevronDown aria-hidden />
      </Aria.Button>
      <OptionList options={options} />
    </>
  );
  return <Aria.Select onChange={choosing(options, onChange)} {...framed(props, control)} />;
}

/** A longer list would be slow. The other options are reached by typing a few letters. */
const MOST_SUGGESTIONS = 60;

/** A select that is searched by typing, for long lists such as the club's players. */
export function ComboBox<Value extends Aria.Key>({
  options,
  onChange,
  placeholder,
  ...props
}: ListProps<Value>): ReactNode {
  const { contains } = Aria.useFilter({ sensitivity: 'base' });
  const [typed, setTyped] = useState<string | null>(null);
  const chosen = options.find(({ value }) => value === props.value);
  const suggestions = options.filter(({ label }) => contains(label, typed ?? '')).slice(0, MOST_SUGGESTIONS);
  const control = (
    <>
      <Aria.Group className={field.box}>
        <Aria.Input className={field.bare} placeholder={placeholder} />
        <Aria.Button className={field.step}>
          <ChevronDown aria-hidden />
        </Aria.Button>
      </Aria.Group>
      <OptionList options={suggestions} />
    </>
  );
  return (
    <Aria.ComboBox
      allowsEmptyCollection
      defaultFilter={() => true}
      inputValue={typed ?? chosen?.label ?? ''}
      onInputChange={setTyped}
      onBlur={() => setTyped(null)}
      onChange={(key) => {
        setTyped(null);
        choosing(options, onChange)(key);
      }}
      {...framed(props, control)}
    />
  );
}
