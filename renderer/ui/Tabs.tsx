import type { ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components';
import { replaceRoute, useRoute } from '../app/navigation.ts';

interface TabsProps {
  label: string;
  tabs: readonly { id: string; label: string; content: ReactNode }[];
}

/** A screen's tabs. The chosen one is the route's `tab`, so Back and a restart return to it. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  const route = useRoute();
  const chosen = tabs.find((tab) => 'tab' in route && tab.id === route.tab) ?? tabs[0];
  return (
    <AriaTabs
      className="tabs"
      selectedKey={chosen?.id}
      onSelectionChange={(tab) => replaceRoute(Object.assign({ ...route }, { tab: String(tab) }))}
    >
      <TabList className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Tab className="tab" key={tab.id} id={tab.id}>
            {tab.label}
          </Tab>
        ))}
      </TabList>
      {/* The library would restyle a panel that is left, whole, before it removed it. */}
      <TabPanel className="tab-panel" key={chosen?.id} id={chosen?.id}>
        {chosen?.content}
      </TabPanel>
    </AriaTabs>
  );
}
