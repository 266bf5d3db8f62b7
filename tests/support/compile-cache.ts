import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Each process that a test starts would otherwise spend half its time compiling the same sources.
process.env.NODE_COMPILE_CACHE = join(tmpdir(), 'shaibu-compile-cache');
