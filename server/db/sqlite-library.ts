import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { StartupError } from '../refusal';

/**
 * Version 13 of better-sqlite3 carries its binaries and needs no install script, but crashes on Node 20. That gets
 * version 12, whose script downloads or compiles one. Both are optional, so that each Node can do without the other.
 */
const IS_NODE_20 = process.versions.node.startsWith('20.');
const PACKAGE = IS_NODE_20 ? 'better-sqlite3' : 'better-sqlite3-13';
const ADVICE = IS_NODE_20
  ? 'Use Node 22 or later. On Node 20, install Python, make and a C++ compiler, and run "npm rebuild better-sqlite3" in the folder where Haluan is installed.'
  : 'Install Haluan again under this Node, with its optional dependencies.';

/** Returns the library with its path, by which a worker thread loads it. */
export function loadSqlite(): { Library: typeof Sqlite; path: string } {
  const require = createRequire(import.meta.url);
  try {
    const Library: typeof Sqlite = require(PACKAGE);
    // The binary is loaded with the first connection.
    new Library(':memory:').close();
    return { Library, path: require.resolve(PACKAGE) };
  } catch (error) {
    const reason = String(error)
      .split('\n')[0]
      ?.replace(/ Tried:$/, '');
    throw new StartupError(`SQLite is not installed (${reason}). ${ADVICE}`);
  }
}
