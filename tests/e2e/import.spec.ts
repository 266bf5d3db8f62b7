import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { inCodePage, workbook } from '../support/importing.ts';
import { scratchFolder } from '../support/store.ts';
import { answerFileDialogs, call, expectAccessible, launch, openAt } from './support/app.ts';

test('results come in by file dialog, and rosters by drop and by paste', async () => {
  const { app, page, faults } = await launch();
  const go = page.getByRole('button', { name: 'Import', exact: true });

  await test.step('a workbook whose goals have to be matched', async () => {
    const file = join(scratchFolder(), 'Winter cup.xlsx');
    writeFileSync(
      file,
      await workbook({
        Games: [
          ['Home', 'Away', 'H', 'A'],
          ['CAN', 'Lynx', 3, 1],
        ],
      }),
    );
    await answerFileDialogs(app, file);
    await openAt(page, { screen: 'import', kind: 'results' });
    await page.getByRole('button', { name: 'Choose a file' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Choose a file' }).click();
    await expect(page.getByRole('alert')).toContainText('No column is matched to the home goals');
    await expect(go).toBeDisabled();
    await expectAccessible(page);
    // The second choice is made before the preview of the first can have come.
    await page.getByLabel(/^[HA]$/).evaluateAll(async (selects) => {
      for (const [index, label] of ['Home goals', 'Away goals'].entries()) {
        selects[index].selectedIndex = [...selects[index].options].findIndex(({ text }) => text === label);
        selects[index].dispatchEvent(new Event('change', { bubbles: true }));
        await Promise.resolve();
      }
    });
    await expect(page.getByRole('row', { name: /Canada – Lynx/ })).toContainText('3-1');
    await expectAccessible(page);
    await go.click();
    await expect(page.getByRole('heading', { name: 'Winter cup', level: 1 })).toBeVisible();
  });

  await test.step('a dropped file whose code page is in doubt', async () => {
    await openAt(page, { screen: 'import', kind: 'roster', teamId: 7 });
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], 'lynx.csv'));
        return data;
      },
      [...inCodePage('windows-1250', 'Name;No\nPetr Čech;18')],
    );
    await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });
    await expect(go).toBeDisabled();
    await page.getByRole('radio', { name: 'Čech' }).check();
    await expect(page.getByRole('row', { name: /Petr Čech \(Lynx\)/ })).toBeVisible();
    await page.getByLabel('Encoding').selectOption('WINDOWS-1252');
    await expect(page.getByRole('row', { name: /Petr Èech/ })).toBeVisible();
  });

  await test.step('cells pasted from a spreadsheet', async () => {
    await app.evaluate(({ clipboard }) => clipboard.writeText('Игрок\tНомер\nЯн Ли\t9\n'));
    await page.keyboard.press('ControlOrMeta+V');
    await expect(page.getByRole('row', { name: /Ян Ли \(Lynx\)/ })).toBeVisible();
    await go.click();
    await expect(page.getByText('Imported. You can undo it.')).toBeVisible();
    expect((await call(page, 'roster', { teamId: 7 })).players).toMatchObject([{ name: 'Ян Ли', number: 9 }]);
  });

  await app.close();
  expect(faults).toEqual([]);
});
