/** Closes a dialog, but not by the second half of the double click that opened it, which lands on its backdrop. */
export function unlessSecondClick(close: () => void): (event: object) => void {
  return (event) => {
    if (!('detail' in event && Number(event.detail) > 1)) close();
  };
}
