import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const SITE_BUDGET_BYTES = 145_000;
const ADMIN_LIBRARIES = /node_modules\/(@mui|@emotion|react-admin|ra-[\w-]+)\//;

/** Fails the build if any bundle has zod, or if what the home page loads is too heavy or has the admin's libraries. */
export function siteBudget(): Plugin {
  return {
    name: 'site-budget',
    apply: 'build',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      if (chunks.some(({ moduleIds }) => moduleIds.some((id) => id.includes('/node_modules/zod/'))))
        this.error('The browser loads zod. It may import only types from contract/calls.');

      const loaded = new Set(chunks.filter(({ isEntry, name }) => isEntry || name === 'HomePage'));
      for (const { imports } of loaded)
        chunks.filter(({ fileName }) => imports.includes(fileName)).forEach((chunk) => loaded.add(chunk));

      const stray = [...loaded].flatMap(({ moduleIds }) => moduleIds).find((id) => ADMIN_LIBRARIES.test(id));
      if (stray) this.error(`The public site loads ${stray}, which belongs to the admin.`);
      const bytes = [...loaded].reduce((total, { code }) => total + gzipSync(code).length, 0);
      if (bytes > SITE_BUDGET_BYTES)
        this.error(
          `The public site loads ${bytes} bytes of gzipped JavaScript. The budget is ${SITE_BUDGET_BYTES}.`,
        );
    },
  };
}

/** Writes a Brotli and a gzip copy beside each asset that is text. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    writeBundle({ dir = '' }) {
      const folder = join(dir, 'assets');
      for (const name of readdirSync(folder).filter((each) => /\.(js|css|svg)$/.test(each))) {
        const bytes = readFileSync(join(folder, name));
        writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
        writeFileSync(
          join(folder, `${name}.br`),
          brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
        );
      }
    },
  };
}
