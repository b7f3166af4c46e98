import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet';
  icon?: IconName;
}

export function Button({
  variant = 'plain',
  icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button button-${variant} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A square button that shows only its icon; `label` is its name and its tooltip. */
export function IconButton({
  label,
  variant = 'quiet',
  className = '',
  ...rest
}: Omit<ButtonProps, 'children'> & { icon: IconName; label: string }): ReactNode {
  return (
    <Button
      variant={variant}
      className={`button-square ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
