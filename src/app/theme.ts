import { alpha, createTheme, darken, lighten, type Theme } from '@mui/material';
import { chipColors, readableOn } from '../../contract/color';

const PALETTES = {
  light: {
    error: { main: '#b91c1c' },
    warning: { main: '#92400e' },
    success: { main: '#166534' },
    background: { default: '#f4f6fa', paper: '#ffffff' },
    text: { primary: '#14213a', secondary: '#525f76' },
    divider: '#e2e7ef',
  },
  dark: {
    error: { main: '#fca5a5' },
    warning: { main: '#fcd34d' },
    success: { main: '#86efac' },
    background: { default: '#0c1422', paper: '#152033' },
    text: { primary: '#e8edf5', secondary: '#a6b2c6' },
    divider: '#2a3850',
  },
};

/** Links and buttons are written in the brand colour, also on a tinted row, so it needs more than the usual 4.5. */
const BRAND_CONTRAST = { light: 5.2, dark: 7.5 };

export function themeFor(mode: 'light' | 'dark', brandColor: string): Theme {
  const main = readableOn(PALETTES[mode].background.default, brandColor, BRAND_CONTRAST[mode]);
  const palette = { ...PALETTES[mode], primary: { main } };
  const border = `1px solid ${palette.divider}`;
  return createTheme({
    palette: { mode, contrastThreshold: 4.5, ...palette },
    shape: { borderRadius: 8 },
    typography: {
      fontFamily: "'Plus Jakarta Sans Variable', system-ui, sans-serif",
      h1: { fontSize: '1.5rem', fontWeight: 700, letterSpacing: '-0.015em', lineHeight: 1.3 },
      h2: { fontSize: '1.0625rem', fontWeight: 700, lineHeight: 1.4 },
      // Below 16 px, a phone zooms in on the input that has the focus.
      body1: { fontSize: '0.875rem', '@media (pointer: coarse)': { fontSize: '1rem' } },
      body2: { fontSize: '0.8125rem' },
      button: { fontWeight: 600, textTransform: 'none' },
    },
    components: {
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: {
          root: {
            whiteSpace: 'nowrap',
            variants: [
              {
                props: { variant: 'contained', color: 'primary' },
                style: filledWith(mode === 'light' ? brandColor : main),
              },
            ],
          },
        },
      },
      MuiButtonBase: {
        defaultProps: { disableRipple: true },
        styleOverrides: {
          root: { '&.Mui-focusVisible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: 1 } },
        },
      },
      MuiCard: { defaultProps: { elevation: 0 }, styleOverrides: { root: { border, borderRadius: 12 } } },
      MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
      MuiPopover: { defaultProps: { elevation: 3 }, styleOverrides: { paper: { border } } },
      MuiChip: {
        defaultProps: { size: 'small' },
        styleOverrides: { root: { fontWeight: 600, fontSize: '0.75rem', borderRadius: 6 } },
      },
      MuiTextField: { defaultProps: { size: 'small', fullWidth: true } },
      // Switches are 1 and 0.
      RaBooleanField: { defaultProps: { looseValue: true } },
      MuiAutocomplete: { defaultProps: { fullWidth: true } },
      MuiFormHelperText: { styleOverrides: { root: { marginInline: 2 } } },
      MuiLink: { defaultProps: { underline: 'hover' } },
      MuiMenuItem: { styleOverrides: { root: { '&.Mui-focusVisible': { outline: 'none' } } } },
      MuiTooltip: { defaultProps: { disableInteractive: true, enterDelay: 400 } },
      MuiTableRow: {
        styleOverrides: {
          root: {
            '&.Mui-selected, &.Mui-selected:hover': { backgroundColor: alpha(palette.primary.main, 0.08) },
          },
        },
      },
      MuiTableCell: {
        styleOverrides: {
          root: {
            borderBottom: border,
            fontSize: '0.8125rem',
            fontVariantNumeric: 'tabular-nums',
            whiteSpace: 'nowrap',
            padding: '0 8px',
            height: 44,
          },
          head: { color: palette.text.secondary, fontSize: '0.75rem', fontWeight: 700 },
        },
      },
    },
  });
}

/** A filled button in just this colour, however light it is. Under the pointer, its text gains contrast. */
function filledWith(background: string) {
  const { color } = chipColors(background);
  return {
    '--variant-containedBg': background,
    '--variant-containedColor': color,
    '&:hover': { '--variant-containedBg': (color === '#ffffff' ? darken : lighten)(background, 0.15) },
  };
}
