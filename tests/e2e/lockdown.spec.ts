import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PACKAGE_ROOT } from '../../electron/launcher/runtime.ts';
import { call, launch } from './support/app.ts';

let running;
let server;
let address;
let connections = 0;

test.beforeAll(async () => {
  server = createServer((_request, response) => response.end('reached')).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `http://127.0.0.1:${server.address().port}/`;
  running = await launch();
});

test.afterAll(async () => {
  await running.app.close();
  server.close();
});

test("the page is sandboxed and isolated, and comes from the app's own protocol", async () => {
  const { app, page } = running;
  expect(page.url()).toBe('shaibu://app/index.html');
  expect(
    await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getLastWebPreferences()),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
  });
  const exposed = await page.evaluate(() => [typeof require, typeof process, Object.keys(window.shaibu)]);
  expect(exposed).toEqual(['undefined', 'undefined', ['call', 'listen']]);
});

test('the content security policy stops inline scripts, code from text, and connections', async () => {
  const stopped = await running.page.evaluate(
    (address) =>
      new Promise((resolve) => {
        const directives = [];
        document.addEventListener('securitypolicyviolation', (event) => {
          if (directives.push(event.effectiveDirective) === 4) resolve(directives.sort());
        });
        document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
        setTimeout(() => setTimeout('window.ran = true'));
        new Image().src = address;
        fetch(address).catch(() => {});
      }),
    address,
  );
  expect(stopped).toEqual(['connect-src', 'img-src', 'script-src', 'script-src-elem']);
  expect(await running.page.evaluate(() => window.ran)).toBeUndefined();
});

test('behind the policy, the session itself lets no request out', async () => {
  const outcome = await running.app.evaluate(
    ({ net }, address) => net.fetch(address).then(() => 'reached', String),
    address,
  );
  expect([outcome, connections]).toEqual([expect.stringContaining('ERR_BLOCKED_BY_CLIENT'), 0]);
});

test('the protocol serves the page, and no other file', async () => {
  const paths = [
    'app/index.html',
    'app/../main/main.js',
    'app/..%2fmain%2fmain.js',
    'app/..\\main\\main.js',
    'other/index.html',
  ];
  const statuses = await running.app.evaluate(
    ({ net }, paths) => Promise.all(paths.map(async (path) => (await net.fetch(`shaibu://${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

test('every permission is denied', async () => {
  const answers = await running.page.evaluate(async () => [
    await Notification.requestPermission(),
    ...(await Promise.all(
      ['geolocation', 'camera', 'microphone', 'clipboard-read'].map(
        async (name) => (await navigator.permissions.query({ name })).state,
      ),
    )),
  ]);
  expect(answers).toEqual(Array(5).fill('denied'));
});

test('a call with an unknown name or a wrong payload is refused', async () => {
  for (const name of ['readFile', 'constructor'])
    await expect(call(running.page, name)).rejects.toThrow('Unknown call');
  await expect(call(running.page, 'saveSettings', { volume: 'loud' })).rejects.toThrow('cannot be used for volume');
  await expect(call(running.page, 'logFault', 'x'.repeat(10_001))).rejects.toThrow('at most 10000 characters');
});

test("a page that is not the app's gets no answer", async () => {
  const reply = await running.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('data:text/html,stranger');
      const reply = await stranger.webContents.executeJavaScript("shaibu.call('settings').catch(String)");
      stranger.destroy();
      return reply;
    },
    join(PACKAGE_ROOT, 'out/main/preload.cjs'),
  );
  expect(reply).toContain('Unknown sender');
});

test('the page can neither open a window nor go elsewhere', async () => {
  const { app, page } = running;
  expect(await page.evaluate((address) => window.open(address), address)).toBeNull();
  const wasPrevented = await app.evaluate(({ webContents }, address) => {
    const contents = webContents.getAllWebContents().find((contents) => contents.getURL().startsWith('shaibu:'));
    void contents.executeJavaScript(`location.href = '${address}'`);
    return new Promise((resolve) => contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
  }, address);
  expect([wasPrevented, page.url(), connections]).toEqual([true, 'shaibu://app/index.html', 0]);
});
