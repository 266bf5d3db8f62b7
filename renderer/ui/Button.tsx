import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  /** `primary` is the one thing that a screen asks for; `link` is a name that leads to its page. */
  look?: 'primary' | 'plain' | 'quiet' | 'danger' | 'link';
  size?: 'small' | 'normal' | 'large';
  /** A button with only an icon needs an `aria-label`. */
  icon?: IconName;
}

export function Button({
  look = 'plain',
  size = 'normal',
  icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      title={rest['aria-label']}
      className={`button ${className}`}
      data-look={look}
      data-size={size}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
