import type { ReactElement, ReactNode } from 'react';
import { Focusable, Tooltip, TooltipTrigger } from 'react-aria-components';

/** Explains its child, a button, on hover and on focus. */
export function Explained({ text, children }: { text: string; children: ReactElement<object, string> }): ReactNode {
  return (
    <TooltipTrigger delay={150} closeDelay={0}>
      <Focusable>{children}</Focusable>
      <Tooltip className="tooltip" offset={6}>
        {text}
      </Tooltip>
    </TooltipTrigger>
  );
}

export function Abbreviation({ short, text }: { short: string; text: string }): ReactNode {
  return (
    <Explained text={text}>
      <button type="button" className="abbreviation">
        {short}
      </button>
    </Explained>
  );
}
