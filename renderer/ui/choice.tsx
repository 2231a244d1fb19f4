import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { flushSync } from 'react-dom';
import styles from './choice.module.css';
import { framed } from './field.tsx';
import { type ChoiceProps, choosing, type Option } from './select.tsx';

type RadiosProps<Value> = ChoiceProps<Value> & {
  look: 'segment' | 'card' | 'swatch';
  draw(option: Option<Value>): ReactNode;
};

const GROUPS = { segment: styles.segments, card: styles.cards, swatch: styles.swatches };

/**
 * A click reports the choice, and then blurs any number field, which reports its own value. Rendering in between
 * keeps that second change from overwriting the choice with the form's old state.
 */
const atOnce =
  <Value,>(onChange: (value: Value) => void) =>
  (value: Value): void =>
    flushSync(() => onChange(value));

function Radios<Value extends Aria.Key>({
  options,
  value,
  onChange,
  look,
  draw,
  ...props
}: RadiosProps<Value>): ReactNode {
  const radios = (
    <div className={GROUPS[look]}>
      {options.map((option) => (
        <Aria.RadioField key={option.value} value={String(option.value)} isDisabled={option.isDisabled}>
          <Aria.RadioButton className={styles[look]}>{draw(option)}</Aria.RadioButton>
        </Aria.RadioField>
      ))}
    </div>
  );
  return (
    <Aria.RadioGroup
      orientation="horizontal"
      value={value === null ? null : String(value)}
      onChange={choosing(options, atOnce(onChange))}
      {...framed(props, radios)}
    />
  );
}

/** A few short options, all in sight. */
export function Segmented<Value extends Aria.Key>(props: ChoiceProps<Value>): ReactNode {
  return (
    <Radios
      {...props}
      look="segment"
      draw={({ picture, label }) => (
        <>
          {picture}
          {label}
        </>
      )}
    />
  );
}

/** Options that each need a line of explanation. */
export function ChoiceCards<Value extends Aria.Key>(props: ChoiceProps<Value>): ReactNode {
  const draw = ({ picture, label, hint }: Option<Value>): ReactNode => (
    <>
      <span className={styles.title}>
        {picture}
        {label}
      </span>
      <span className={styles.hint}>{hint}</span>
    </>
  );
  return <Radios {...props} look="card" draw={draw} />;
}

/** Options that are shown by their picture alone. */
export function Swatches<Value extends Aria.Key>(props: ChoiceProps<Value>): ReactNode {
  const draw = ({ picture, label }: Option<Value>): ReactNode => (
    <>
      {picture}
      <Aria.VisuallyHidden>{label}</Aria.VisuallyHidden>
    </>
  );
  return <Radios {...props} look="swatch" draw={draw} />;
}

interface ToggleProps {
  label: ReactNode;
  hint?: string;
  isSelected: boolean;
  onChange(isSelected: boolean): void;
  isDisabled?: boolean;
}

function ToggleText({ label, hint }: Pick<ToggleProps, 'label' | 'hint'>): ReactNode {
  return (
    <span>
      {label}
      {hint && <span className={styles.hint}>{hint}</span>}
    </span>
  );
}

export function Checkbox({ label, hint, onChange, ...props }: ToggleProps): ReactNode {
  return (
    <Aria.CheckboxField onChange={atOnce(onChange)} {...props}>
      <Aria.CheckboxButton className={styles.toggle}>
        <span className={styles.tick}>
          <Check aria-hidden strokeWidth={3.5} />
        </span>
        <ToggleText label={label} hint={hint} />
      </Aria.CheckboxButton>
    </Aria.CheckboxField>
  );
}

/** For a setting that takes effect at once. */
export function Switch({ label, hint, ...props }: ToggleProps): ReactNode {
  return (
    <Aria.SwitchField {...props}>
      <Aria.SwitchButton className={styles.toggle}>
        <span className={styles.slot} />
        <ToggleText label={label} hint={hint} />
      </Aria.SwitchButton>
    </Aria.SwitchField>
  );
}
