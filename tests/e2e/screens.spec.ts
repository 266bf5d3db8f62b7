import { expect, test } from '@playwright/test';
import { expectAccessible, launch, openAt, resize } from './support/app.ts';
import { livedIn, onEachTab } from './support/scenes.ts';

/** Controls that a mouse can use and the Tab key cannot reach, and the width that spills out of the window. */
function shortcomings() {
  const isShown = (element) => element.checkVisibility();
  const isInGroup = (element) =>
    element.closest('[role="tablist"], [role="grid"], [role="listbox"], [role="radiogroup"]');
  const controls = [...document.querySelectorAll<HTMLElement>('button, a, input, select, summary')];
  const body = document.querySelector('.screen-body') ?? document.body;
  return {
    unreachable: controls
      .filter((one) => isShown(one) && one.tabIndex < 0 && !isInGroup(one))
      .map((one) => one.outerHTML),
    spill: Math.max(body.scrollWidth - body.clientWidth, document.documentElement.scrollWidth - innerWidth),
    rawKeys: document.body.textContent.match(/\b(app|desk|stats|play|career|rosters|sharing)\.[a-z]\w+|\{\{/g),
  };
}

for (const [language, width, height] of [
  ['en', 1280, 800],
  ['ru', 960, 600],
] as const) {
  test(`every screen fits ${width}x${height} in "${language}", and is open to the keyboard and to axe`, async () => {
    test.slow();
    const { folder, routes } = livedIn();
    const run = await launch(folder, { LANGUAGE: language });
    await resize(run, width, height);
    for (const route of routes) {
      await openAt(run.page, route);
      await onEachTab(run.page, (tab) =>
        test.step(`${route.screen}, tab ${tab}`, async () => {
          await expect(run.page.locator('.failure')).toHaveCount(0);
          // The colours are the same in both windows, and the smaller letters need more contrast.
          await expectAccessible(run.page, { contrast: width === 960 });
          expect(await run.page.evaluate(shortcomings)).toEqual({ unreachable: [], spill: 0, rawKeys: null });
        }),
      );
    }
    expect(run.faults).toEqual([]);
    await run.app.close();
  });
}
