import { Minus, Plus, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { classes } from './classes.ts';
import styles from './field.module.css';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
  error?: string;
  className?: string;
}

type PropsOver<AriaProps> = Omit<AriaProps, 'children' | 'className'> & FieldProps;

/** What a React Aria field needs, with our label, hint and error laid round its control. */
export function framed<Rest>(
  { label, hideLabel, hint, error, className, ...rest }: FieldProps & Rest,
  control: ReactNode,
): Omit<FieldProps & Rest, keyof FieldProps> & {
  className: string;
  children: ReactNode;
  isInvalid: boolean;
  validationBehavior: 'aria';
} {
  const text = <Aria.Label className={styles.label}>{label}</Aria.Label>;
  return {
    ...rest,
    className: classes(styles.field, className),
    isInvalid: error !== undefined,
    validationBehavior: 'aria',
    children: (
      <>
        {hideLabel ? <Aria.VisuallyHidden>{text}</Aria.VisuallyHidden> : text}
        {control}
        {hint && (
          <Aria.Text slot="description" className={styles.hint}>
            {hint}
          </Aria.Text>
        )}
        <Aria.FieldError className={styles.error}>
          <span role="alert">{error}</span>
        </Aria.FieldError>
      </>
    ),
  };
}

type TextProps = PropsOver<Aria.TextFieldProps> & { placeholder?: string };

export function TextField({ placeholder, ...props }: TextProps): ReactNode {
  const input = <Aria.Input className={styles.box} placeholder={placeholder} />;
  return <Aria.TextField autoComplete="off" {...framed(props, input)} />;
}

export function TextArea({ placeholder, rows = 6, ...props }: TextProps & { rows?: number }): ReactNode {
  return (
    <Aria.TextField
      {...framed(props, <Aria.TextArea className={styles.box} rows={rows} placeholder={placeholder} />)}
    />
  );
}

export function SearchField(props: PropsOver<Aria.TextFieldProps>): ReactNode {
  const box = (
    <div className={styles.box}>
      <Search aria-hidden />
      <Aria.Input className={styles.bare} placeholder={props.label} />
    </div>
  );
  return <Aria.SearchField {...framed({ hideLabel: true, ...props }, box)} />;
}

/** An emptied field is not reported: the last number stands. */
export function NumberField({ onChange, ...props }: PropsOver<Aria.NumberFieldProps>): ReactNode {
  const stepper = (
    <Aria.Group className={classes(styles.box, styles.stepper)}>
      <Aria.Button slot="decrement" className={styles.step}>
        <Minus aria-hidden />
      </Aria.Button>
      <Aria.Input className={styles.bare} />
      <Aria.Button slot="increment" className={styles.step}>
        <Plus aria-hidden />
      </Aria.Button>
    </Aria.Group>
  );
  return (
    <Aria.NumberField onChange={(value) => Number.isNaN(value) || onChange?.(value)} {...framed(props, stepper)} />
  );
}

export function Slider({
  label,
  ...props
}: Omit<Aria.SliderProps<number>, 'children' | 'className'> & { label: string }): ReactNode {
  return (
    <Aria.Slider className={styles.field} {...props}>
      <div className={styles.between}>
        <Aria.Label className={styles.label}>{label}</Aria.Label>
        <Aria.SliderOutput className={styles.hint} />
      </div>
      <Aria.SliderTrack className={styles.track}>
        <Aria.SliderThumb className={styles.thumb} />
      </Aria.SliderTrack>
    </Aria.Slider>
  );
}
