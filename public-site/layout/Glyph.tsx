/** The site's few icons, drawn as strokes on a 24 by 24 grid. */
const STROKES = {
  arrow: 'M5 12h14M13 6l6 6-6 6',
  chat: 'M4 5h16v11H10l-5 4v-4H4zM8 9h8M8 12.5h5',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6L6 18',
  download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  mail: 'M3 6h18v12H3zM3.5 7l8.5 6.5L20.5 7',
  menu: 'M4 7h16M4 12h16M4 17h16',
  pause: 'M9 6v12M15 6v12',
  phone: 'M7 3h10v18H7zM11 17.5h2',
  pin: 'M12 21l-5.5-7.5a6.8 6.8 0 1 1 11 0zM12 9.5v.01',
  play: 'M8 5.5v13L18.5 12z',
};

export type GlyphName = keyof typeof STROKES;

export function Glyph({ name, size = 20 }: { name: GlyphName; size?: number }) {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={STROKES[name]} />
    </svg>
  );
}
