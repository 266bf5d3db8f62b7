import type { ReactNode } from 'react';
import { language } from '../../app/text.ts';
import { Logo } from '../../art/Logo.tsx';

interface MastheadProps {
  title: string;
  subtitle?: string;
  picture?: ReactNode;
}

/** The date tells two printouts of one evening's table apart. */
export function Masthead({ title, subtitle, picture }: MastheadProps): ReactNode {
  return (
    <header className="paper-masthead">
      {picture}
      <div>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      <div className="paper-imprint">
        <Logo size={2} />
        <small>{new Date().toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' })}</small>
      </div>
    </header>
  );
}
