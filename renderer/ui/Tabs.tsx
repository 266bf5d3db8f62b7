import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { replaceRoute } from '../app/navigation.ts';
import { useRoute } from '../app/shown-route.ts';

interface TabsProps {
  label: string;
  tabs: readonly { id: string; label: string; content: ReactNode }[];
}

/**
 * A screen's tabs. The chosen one is the route's `tab`, so Back and a restart return to it.
 * React Aria's tabs lay their panel out after every change in it, which costs a long table a frame.
 */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  const route = useRoute();
  const ids = useId();
  const chosen = tabs.find((tab) => 'tab' in route && tab.id === route.tab) ?? tabs[0];
  return (
    <div className="tabs">
      <div className="tab-list" role="tablist" aria-label={label}>
        {tabs.map((tab) => (
          <div
            key={tab.id}
            id={`${ids}-${tab.id}`}
            className="tab"
            role="tab"
            aria-selected={tab === chosen}
            aria-controls={tab === chosen ? ids : undefined}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => tab !== chosen && replaceRoute(Object.assign({ ...route }, { tab: tab.id }))}
            onKeyDown={followKey}
          >
            {tab.label}
          </div>
        ))}
      </div>
      <div className="tab-panel" role="tabpanel" key={chosen?.id} id={ids} aria-labelledby={`${ids}-${chosen?.id}`}>
        {chosen?.content}
      </div>
    </div>
  );
}

function followKey(event: KeyboardEvent<HTMLElement>): void {
  const row = [...(event.currentTarget.parentElement?.children ?? [])] as HTMLElement[];
  const at = row.indexOf(event.currentTarget);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1, Enter: at, ' ': at }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const tab = row.at(to % row.length);
  tab?.focus();
  tab?.click();
}
