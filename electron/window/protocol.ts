import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol } from 'electron';

declare global {
  /** Set by the build: the hot-reload server under `npm run dev`, and null in a release. */
  const DEV_ORIGIN: string | null;
}

export const APP_ORIGIN = DEV_ORIGIN ?? 'shaibu://app';

const PAGE_FOLDER = join(import.meta.dirname, '..', 'renderer');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Photographs, which come from the database.
  'img-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Electron takes this only before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'shaibu', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(): void {
  protocol.handle('shaibu', (request) => {
    // The URL parser has already resolved every "..", and the path is never decoded.
    const { host, pathname } = new URL(request.url);
    const type = CONTENT_TYPES[extname(pathname)];
    const file = join(PAGE_FOLDER, pathname);
    if (host !== 'app' || !type || !existsSync(file)) return new Response(null, { status: 404 });
    // The files are small, and the launch waits on each.
    return new Response(readFileSync(file), {
      headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY },
    });
  });
}
