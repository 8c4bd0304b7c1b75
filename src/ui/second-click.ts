/** Ignores the second half of a double click, which lands on whatever the first half has put under the pointer. */
export function unlessSecondClick(handle: () => unknown): (event: object) => void {
  return (event) => {
    if (!('detail' in event && Number(event.detail) > 1)) handle();
  };
}
