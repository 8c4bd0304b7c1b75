/** Whether both databases can hold a text. PostgreSQL refuses NUL, and half of a surrogate pair has no UTF-8 form. */
export function isStorable(value: string): boolean {
  return !value.includes('\0') && value.isWellFormed();
}
