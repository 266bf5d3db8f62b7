import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';

/** `npm test` builds the app first. */
const OUT = join(import.meta.dirname, '../../../out');

const MEDIA_NAME =
  /\.(a?png|jpe?g|gif|webp|avif|heic|bmp|tiff?|svgz?|ico|icns|mp[34]|wav|og[agv]|opus|flac|aac|m4a|aiff?|web[am]|midi?)$/i;
const MEDIA_START = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF|OggS|fLaC|ID3|MThd|.{4}ftyp|\s*(<\?xml[^>]*>\s*)?<svg)/s;
const MEDIA_URL = /data:(image|audio|video)\/[\w.+-]+[^,"'`]*,[^"'`$]{16}/;

function holdsMedia(name, text) {
  return MEDIA_NAME.test(name) || MEDIA_START.test(text) || MEDIA_URL.test(text);
}

test('the built app holds no picture or sound but its generated icon', () => {
  const files = readdirSync(OUT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const media = files.filter((file) => holdsMedia(file, readFileSync(file, 'latin1')));
  expect(media.map((file) => relative(OUT, file))).toEqual(['icon.png']);
});

test('the icon is square and large enough for every platform', async () => {
  const { width, height } = await loadImage(join(OUT, 'icon.png'));
  expect(width).toBe(height);
  expect(width).toBeGreaterThanOrEqual(512);
});

test.each([
  ['horn.ogg', ''],
  ['flag.bin', '\x89PNG\r\n'],
  ['whistle', 'RIFF....WAVE'],
  ['index.js', 'const crest="data:image/png;base64,iVBORw0KGgoAAAANSUhEUg"'],
  ['index.css', 'a{background:url("data:image/svg+xml,%3csvg%20xmlns=%27http")}'],
])('a picture or sound hidden as %s would be found', (name, text) => {
  expect(holdsMedia(name, text)).toBe(true);
});
