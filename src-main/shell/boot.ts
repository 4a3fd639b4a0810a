import { app } from 'electron';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';

// The cache serves only what is loaded after it is on, so the app is a chunk of its own.
enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
void import('../index.ts');
