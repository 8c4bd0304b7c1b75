/** When the focused control is removed, the focus goes to the nearest part of the page that is left, and not to its top. */
export function keepFocusIn(main: HTMLElement) {
  let path: HTMLElement[] = [];
  const remember = (event: Event) =>
    (path = event.composedPath().filter((each) => each instanceof HTMLElement));
  const observer = new MutationObserver(() => {
    const nearest = path.find((each) => each.isConnected);
    if (!nearest || nearest === path[0] || document.activeElement !== document.body) return;
    if (!nearest.hasAttribute('tabindex')) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  });
  main.addEventListener('focusin', remember);
  observer.observe(main, { childList: true, subtree: true });
  return () => observer.disconnect();
}
