import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';

/** 128 bits. */
const SECRET_BYTES = 16;
/** A page that has the latest version is told so after this long, and asks again. */
const HOLD_MILLISECONDS = 25_000;
const MOST_CONNECTIONS = 900;
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export interface PageServer {
  url: string;
  /** Sends it to every open page, if it differs from the last. With null there is no page. */
  show(page: string | null): void;
  close(): void;
}

/** Serves one page at one secret path, from memory: no request reaches the database or a file. */
export async function servePage(address: string): Promise<PageServer> {
  const path = `/${randomBytes(SECRET_BYTES).toString('base64url')}`;
  const waiting = new Set<ServerResponse>();
  let shown: { version: string; plain: Buffer; packed: Buffer } | null = null;

  function answer(response: ServerResponse): void {
    const { headers, method, url = '' } = response.req;
    if (response.headersSent) return;
    // Messengers add a query to the links that they open.
    if (!shown || url.split('?')[0] !== path) response.writeHead(404, HEADERS).end();
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { ...HEADERS, Allow: 'GET, HEAD' }).end();
    else if (headers['if-none-match'] === shown.version)
      response.writeHead(304, { ...HEADERS, ETag: shown.version }).end();
    else {
      const packs = /\bgzip\b/.test(String(headers['accept-encoding']));
      const body = packs ? shown.packed : shown.plain;
      const about = { ETag: shown.version, 'Content-Type': 'text/html; charset=utf-8', 'Content-Length': body.length };
      response.writeHead(200, { ...HEADERS, ...about, ...(packs && { 'Content-Encoding': 'gzip' }) }).end(body);
    }
  }

  // Not loaded at launch, where it would cost a tenth of the services' start.
  const { createServer } = await import('node:http');
  const server = createServer(({ url, headers }, response) => {
    const waits = shown && url === path && headers.prefer === 'wait' && headers['if-none-match'] === shown.version;
    if (!waits) return answer(response);
    const timer = setTimeout(answer, HOLD_MILLISECONDS, response);
    waiting.add(response);
    response.on('close', () => {
      clearTimeout(timer);
      waiting.delete(response);
    });
  });
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(0, address), 'listening');

  return {
    url: `http://${address}:${(server.address() as AddressInfo).port}${path}`,
    show(page) {
      const plain = Buffer.from(page ?? '');
      const version = `"${createHash('sha1').update(plain).digest('base64url')}"`;
      if (version === shown?.version) return;
      shown = page === null ? null : { version, plain, packed: gzipSync(plain, { level: 3 }) };
      for (const response of waiting) answer(response);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
