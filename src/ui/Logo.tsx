import { BRAND } from '../../contract/brand';
import { chipColors } from '../../contract/color';
import type { Company } from '../../contract/company';
import { useCompany } from '../providers';

/** A wide logo may be this many times as wide as it is high. */
const WIDEST = 3.5;

/** The company's logo, `size` pixels high. Its place stays empty until the settings say what it is. */
export function Logo({ size }: { size: number }) {
  const company = useCompany();
  if (company.isPending) return <span style={{ flex: 'none', width: size, height: size }} />;
  return <LogoPicture size={size} company={company} />;
}

/** Without a logo, Haluan's mark in the brand colour. */
export function LogoPicture({ size, company: { logo, color } }: { size: number; company: Company }) {
  if (logo) {
    // On white, for which logos are usually drawn, and with the same margin as the mark.
    const inset = size / 14;
    const frame = {
      flex: 'none',
      minWidth: size - 2 * inset,
      maxWidth: `min(${size * WIDEST}px, 100% - ${2 * inset}px)`,
      margin: inset,
      padding: size / 10,
      boxSizing: 'border-box',
      borderRadius: size / 7,
      background: '#fff',
      objectFit: 'contain',
    } as const;
    return <img src={logo} alt="" height={size - 2 * inset} style={frame} />;
  }
  const { hull, cargo, wave, placement } = BRAND.mark;
  const ink = chipColors(color).color;
  return (
    <svg width={size} height={size} viewBox="-4 -4 56 56" aria-hidden style={{ flex: 'none' }}>
      <rect x="0" y="0" width="48" height="48" rx="12" fill={color} />
      <g transform={placement} fill={ink}>
        <path d={hull} />
        <path d={cargo} opacity="0.7" />
        <path d={wave} fill="none" stroke={ink} strokeWidth="2.5" strokeLinecap="round" />
      </g>
    </svg>
  );
}
