/** A thread that runs queries on a connection of its own. It is started from its text, and so imports nothing of ours. */
const { parentPort, workerData } = require('node:worker_threads');
const Sqlite = require(workerData.library);

const connection = new Sqlite(workerData.file);
connection.pragma('query_only = on');

// The system has the file in its cache anyway, and a scan would only sweep a larger one clean.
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
