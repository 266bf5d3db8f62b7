import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/** A component whose code loads when it is first shown. React's own `lazy` would keep it back for 300 ms. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let known: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [{ Shown, error }, settle] = useState<{ Shown?: ComponentType<Props>; error?: unknown }>({ Shown: known });
    useEffect(() => {
      if (Shown) return;
      load().then(
        (loaded) => {
          known = loaded.default;
          settle({ Shown: known });
        },
        (error) => settle({ error }),
      );
    }, [Shown]);
    if (error) throw error;
    return Shown && <Shown {...props} />;
  };
}
