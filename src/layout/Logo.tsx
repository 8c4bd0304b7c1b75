import { imageAddress } from '../../contract/api-address';
import { BRAND } from '../../contract/brand';
import { useCompany } from '../providers/use-company';

/** The company's logo, as its setting has it. */
export function Logo({ size }: { size: number }) {
  return <LogoPicture size={size} address={useCompany().setting('company_logo')} />;
}

/** Without an address, Haluan's own mark. */
export function LogoPicture({ size, address }: { size: number; address?: string | null }) {
  if (address) {
    // On white, for which logos are usually drawn, and with the same margin as the mark.
    const inset = size / 14;
    const frame = {
      flex: 'none',
      margin: inset,
      padding: inset,
      boxSizing: 'border-box',
      borderRadius: size / 5,
      background: '#fff',
      objectFit: 'contain',
    } as const;
    return (
      <img
        src={imageAddress(address)}
        alt=""
        width={size - 2 * inset}
        height={size - 2 * inset}
        style={frame}
      />
    );
  }
  const { hull, cargo, wave } = BRAND.mark;
  return (
    <svg
      width={size}
      height={size}
      viewBox="-4 -4 56 56"
      aria-hidden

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
