import { isTrue, type Attributes } from './package';

/** A cell's text. It is a list of runs if parts of it have a font of their own. */
export type RichText = string | Run[];

interface Run {
  text: string;
  /** Undefined if the run has the font of its cell. */
  isStruck?: boolean;
}

/** The slash or arrow that stood between a struck value and the one that replaces it. */
const LEFT_OVER = /^\s*(?:[/,;&→]|[-=]+>|- )|\s[/&]\s*$|[/,;&]\s*(?=\s[/,;&]\s)/g;

/** Gathers the runs of one rich text, without the phonetic guides. */
export function richTextCollector() {
  let runs: Run[] = [];
  let isStruck: boolean | undefined;
  let isPhonetic = false;
  return {
    open(name: string, attributes: Attributes): void {
      if (name === 'rPh') isPhonetic = true;
      else if (name === 'rPr') isStruck = false;
      else if (name === 'strike') isStruck = isStrike(attributes);
    },
    close(name: string, text: string): void {
      if (name === 'rPh') isPhonetic = false;
      else if (name === 'r') isStruck = undefined;
      else if (name === 't' && !isPhonetic) runs.push({ text: unescapeControls(text), isStruck });
    },
    take(): RichText {
      if (runs.length === 0) return '';
      const taken = runs;
      runs = [];
      return taken.some((run) => run.isStruck !== undefined) ? taken : textOf(taken);
    },
  };
}

/** Reads a font's `strike` element, which is on unless its value turns it off. */
export const isStrike = ({ val = '1' }: Attributes) => isTrue(val);

/** Returns the part of a text that is not struck out, and whether anything is. */
export function withoutStruck(runs: readonly Run[], isCellStruck: boolean) {
  const kept = runs.filter(({ text, isStruck = isCellStruck }) => !isStruck || text.trim() === '');
  if (kept.length === runs.length) return { text: textOf(runs), isStruck: false };
  return { text: textOf(kept).replace(LEFT_OVER, ''), isStruck: true };
}

const textOf = (runs: readonly Run[]) => runs.map(({ text }) => text).join('');

/** Decodes escapes such as `_x000D_`, which a workbook writes for characters that XML forbids. */
export function unescapeControls(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
