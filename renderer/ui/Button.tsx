import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  /** `primary` is the one thing that a screen asks for; `link` is a name that leads to its page. */
  look?: 'primary' | 'plain' | 'quiet' | 'danger' | 'link';
  size?: 'small' | 'normal' | 'large';
  /** A button with only an icon needs an `aria-label`. */
  icon?: IconName;
}

let lastClicked: EventTarget | null = null;

export function Button({
  look = 'plain',
  size = 'normal',
  icon,
  className = '',
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  // A double click never does the main thing twice, nor presses a button that its first half brought up.
  const click = (event: MouseEvent<HTMLButtonElement>): void => {
    const mayRepeat = event.currentTarget === lastClicked && look !== 'primary' && look !== 'danger';
    if (event.detail > 1 && !mayRepeat) {
      event.preventDefault();
      return;
    }
    lastClicked = event.currentTarget;
    onClick?.(event);
  };
  return (
    <button
      type="button"
      title={rest['aria-label']}
      className={`button ${className}`}
      data-look={look}
      data-size={size}
      onClick={click}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
