import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import {
  Button as AriaButton,
  type ButtonProps,
  Link,
  type LinkProps,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components';
import styles from './button.module.css';
import { classes } from './classes.ts';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

type Props = Omit<ButtonProps, keyof Look> & Look & { ref?: Ref<HTMLButtonElement> };

function dress<Rest>({
  variant = 'secondary',
  size = 'medium',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & Rest): Omit<Look & Rest, keyof Look> & { 'data-variant': string; className: string; children: ReactNode } {
  return {
    ...rest,
    'data-variant': variant,
    className: classes(styles.button, styles[variant], styles[size], className),
    children: (
      <>
        {Icon && <Icon aria-hidden />}
        {children}
      </>
    ),
  };
}

/**
 * Used in place of React Aria's pending state, which leaves behind an announcement naming a button that may be gone.
 */
const PENDING = { 'aria-disabled': true, type: 'button', onPress: undefined } as const;

export function Button({ isPending, ...props }: Props): ReactNode {
  return <AriaButton {...dress(props)} {...(isPending && PENDING)} />;
}

/** `href` is a route, such as `/players`. */
export function ButtonLink(props: Omit<LinkProps, keyof Look> & Look): ReactNode {
  return <Link {...dress(props)} />;
}

export function IconButton({ label, className, ...props }: Props & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <TooltipTrigger delay={400}>
      <Button variant="quiet" aria-label={label} className={classes(styles.square, className)} {...props} />
      <Tooltip offset={6} className={styles.tooltip}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
