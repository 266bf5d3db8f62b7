import { readFileSync } from 'node:fs';
import { _electron, expect } from '@playwright/test';
import { answerIn } from '../../../core/api/call.ts';
import { viewOfPacked } from '../../../core/tournament/packed.ts';
import { electronBinary, PACKAGE_ROOT, rootFlags } from '../../../electron/launcher/runtime.ts';
import { scratchFolder } from '../../support/store.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Xvfb has no GPU, and each launch would look for one several times. */
const XVFB_FLAGS = process.env.SHAIBU_XVFB ? ['--disable-gpu'] : [];

/** The built app in a real window. `faults` gathers what the page throws or logs as an error. */
export async function launch(folder = scratchFolder(), env = {}) {
  const app = await _electron.launch({
    executablePath: electronBinary(),
    args: [PACKAGE_ROOT, '--data', folder, ...rootFlags(), ...XVFB_FLAGS],
    env: { ...process.env, LANGUAGE: 'en', ...env },
  });
  const page = await app.firstWindow();
  page.setDefaultTimeout(30_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await started(page);
  return { app, page, folder, faults };
}

/** Menu sounds, gamepads and the data dialogs come after the first picture, and a test is quicker than a person. */
async function started(page) {
  await page.waitForFunction(
    () => performance.getEntriesByName('main window')[0] || document.querySelector('#root > .failure'),
  );
  await page.locator('#root > :not(.loading)').first().waitFor();
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

export function menuLabels(app) {
  return app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map((item) => item.label));
}

/** The bar is blank for the first half second. */
export function menuIsFilled(app) {
  return expect.poll(async () => (await menuLabels(app)).length).toBeGreaterThan(1);
}

/** One call of the contract, to set a scene. */
export async function call(page, name, input = undefined) {
  return answerIn(await page.evaluate(([name, input]) => window.shaibu.call(name, input), [name, input]));
}

export async function viewIn(page, tournamentId) {
  return viewOfPacked(await call(page, 'tournament', { tournamentId }));
}

/** Opens the app again at a screen, as if the user had left it there. */
export async function openAt(page, route) {
  await page.evaluate((route) => localStorage.setItem('trail', JSON.stringify([route])), route);
  await reload(page);
}

export async function resize({ app, page }, width, height) {
  const window = await app.browserWindow(page);
  await window.evaluate((window, [width, height]) => window.setContentSize(width, height), [width, height]);
  await page.waitForFunction(([width, height]) => innerWidth === width && innerHeight === height, [width, height]);
  // What fits itself to the window does so at the end of the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** Stands in for the person at the system's file dialogs, which a test cannot reach. */
export function answerFileDialogs(app, file) {
  return app.evaluate(({ dialog }, file) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: file });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
  }, file);
}

export async function expectAccessible(page, { contrast = true } = {}) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const violations = await page.evaluate(async (contrast) => {
    // What `region` finds is never serious, and it is slow.
    const rules = { region: { enabled: false }, 'color-contrast': { enabled: contrast } };
    return (await window.axe.run(document, { preload: false, resultTypes: ['violations'], rules })).violations;
  }, contrast);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
}
