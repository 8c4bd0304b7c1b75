/** Returns why Haluan cannot run on this Node, if it cannot. The versions are those that Vite supports. */
export function nodeVersionProblem(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
  return isSupported
    ? undefined
    : `Haluan needs Node 22.12 or later, or 20.19 or a later 20, and this is ${version}.`;
}
