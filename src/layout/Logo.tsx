import { BRAND } from '../../contract/brand';

export function Logo({ size }: { size: number }) {
  const { hull, cargo, wave } = BRAND.mark;
  return (
    <svg
      width={size}
      height={size}
      viewBox="-4 -4 56 56"
      aria-hidden
      data-testid="logo"
      style={{ flex: 'none' }}
    >
      <rect x="0" y="0" width="48" height="48" rx="12" fill={BRAND.accent} />
      <g transform="translate(24 24) scale(.8) translate(-24.5 -24)">
        <path d={hull} fill="#fff" />
        <path d={cargo} fill="#fff" opacity="0.7" />
        <path d={wave} fill="none" stroke="#fff" strokeWidth="2.5" strokeLinecap="round" />
      </g>
    </svg>
  );
}
