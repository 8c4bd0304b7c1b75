/** A worker that runs queries on its own connection. It is started from source text, so it cannot import our files. */
const { runInThisContext } = require('node:vm');
const { parentPort, workerData } = require('node:worker_threads');
const Sqlite = require(workerData.library);

const connection = new Sqlite(workerData.file);
connection.pragma('query_only = on');
connection.function(
  'without_accents',
  { deterministic: true },
  runInThisContext(`(${workerData.withoutAccents})`),
);

// The page cache is small, because the operating system caches the file anyway and a scan would flush a larger one.
connection.pragma('cache_size = -2000');
const statements = new Map();

parentPort.on('message', ({ sql, parameters }) => {
  try {
    if (statements.size >= workerData.cachedStatements) statements.clear();
    if (!statements.has(sql)) statements.set(sql, connection.prepare(sql));
    parentPort.postMessage({ rows: statements.get(sql).all(parameters) });
  } catch ({ message, code }) {
    parentPort.postMessage({ failure: { message, code } });
  }
});
