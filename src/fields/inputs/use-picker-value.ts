import { format, isValid, parse, setYear } from 'date-fns';
import { useRef, useState, type ClipboardEvent, type InputEvent, type KeyboardEvent } from 'react';
import { fullYear, isDay, NOT_A_DAY } from '../../../contract/calendar-day';
import { readTypedDay } from './typed-day';

/** Times are picked on a day on which no zone changes its clocks. */
export const QUIET_DAY = new Date(2001, 0, 10);

const SEPARATOR = /^[-/.: ]$/;

interface Held {
  text: string;
  date: Date | null;
  /** The date has a year of two digits, which the text has in full. It stays as it is typed while more digits may follow. */
  hasShortYear?: boolean;
}

/**
 * Ties a picker to the form's text. It keeps the picker's own date while that spells the text, since a new one would wipe
 * a half-typed field. `typing` has the handlers by which the field takes a day as people type it.
 */
export function usePickerValue(text: string, isTime: boolean, onChange: (text: string) => void) {
  const pattern = isTime ? 'HH:mm' : 'yyyy-MM-dd';
  const fromText = (): Held => ({ text, date: text === '' ? null : parse(text, pattern, QUIET_DAY) });
  const [held, setHeld] = useState(fromText);
  if (held.text !== text) setHeld(fromText());

  /** The part of the field, such as the month, that was last typed into, and how many digits it got. */
  const lastTyped = useRef<{ section?: EventTarget; digits: number }>({ digits: 0 });
  const hasOneDigitYear = useRef(false);

  function report(next: Held) {
    setHeld(next);
    if (next.text !== text) onChange(next.text);
  }

  function pick(date: Date | null) {
    if (date === null || !isValid(date)) return report({ date, text: date === null ? '' : NOT_A_DAY });
    const hasShortYear = date.getFullYear() < 100 && !hasOneDigitYear.current;
    const meant = hasShortYear ? setYear(date, fullYear(date.getFullYear())) : date;
    return report({ date, text: format(meant, pattern), hasShortYear });
  }

  function finishTyping() {
    lastTyped.current = { digits: 0 };
    if (held.hasShortYear) setHeld(fromText());
  }

  const typing = {
    onBeforeInput(event: InputEvent<HTMLElement>) {
      const { data, target, currentTarget } = event;
      const sections = [...currentTarget.querySelectorAll<HTMLElement>('[role=spinbutton]')];
      const next = sections[sections.findIndex((each) => each === target) + 1];
      const digits = lastTyped.current.section === target ? lastTyped.current.digits : 0;

      if (SEPARATOR.test(data)) {
        event.preventDefault();
        // After the 1 of `25/1/26`, the picker would wait for a second digit of the month, and take the year's first.
        if (digits > 0) next?.focus();
      } else {
        lastTyped.current = { section: target, digits: digits + data.length };
        if (!next) hasOneDigitYear.current = digits + data.length === 1;
      }
    },
    onPaste(event: ClipboardEvent) {
      const day = !isTime && readTypedDay(event.clipboardData.getData('text'));
      if (!day || !isDay(day)) return;
      event.preventDefault();
      onChange(day);
    },
    onKeyUp({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
      if (key === 'Enter') finishTyping();
      // The picker calls a half-typed field empty, which would drop it without a word.
      const hasDigits = /\d/.test(currentTarget.querySelector('input')?.value ?? '');
      if (held.date === null) report({ date: null, text: hasDigits ? NOT_A_DAY : '' });
    },
    onBlur: finishTyping,
  };

  return { value: held.date, onChange: pick, hasShortYear: held.hasShortYear, typing };
}
