import { Box, Typography } from '@mui/material';
import { BRAND } from '../../../contract/brand';
import { chipColors } from '../../../contract/color';
import { companyOf } from '../../../contract/company';
import { SETTINGS_TEXTS } from '../../../i18n/settings';
import type { Values } from '../../../resources/define';
import { useTexts } from '../../providers';
import { Inline, Muted, OUTLINE } from '../../ui';
import { BlobImage } from '../../ui/BlobImage';
import { LogoPicture } from '../../ui/Logo';

const LOGO_SIZE = 40;

/** The top of the tracking page in small, with the values as they are typed. The website is English, and has no dark theme. */
export function BrandPreview({ values }: { values: Values }) {
  const t = useTexts(SETTINGS_TEXTS);
  const texts = Object.entries(values).flatMap(([key, value]) =>
    typeof value === 'string' ? { key, value } : [],
  );
  const company = companyOf(texts);

  return (
    <Box component="figure" aria-label={t('preview')} sx={{ m: 0, mt: 2, maxWidth: 420 }}>
      <Muted component="figcaption" sx={{ mb: 0.5, fontWeight: 600 }}>
        {t('preview')}
      </Muted>
      <Box lang="en" sx={{ ...OUTLINE, overflow: 'hidden', overflowWrap: 'anywhere' }}>
        <Inline sx={{ p: 1, flexWrap: 'nowrap', bgcolor: '#fff', color: BRAND.navy }}>
          {values.company_logo instanceof File ? (
            <BlobImage
              blob={values.company_logo}
              alt=""
              sx={{ height: LOGO_SIZE, maxWidth: 140, objectFit: 'contain' }}
            />
          ) : (
            <LogoPicture size={LOGO_SIZE} company={company} />
          )}
          <Typography sx={{ fontWeight: 700 }}>{company.name}</Typography>
        </Inline>
        <Box sx={{ p: 2, bgcolor: BRAND.navy, color: '#fff' }}>
          <Typography sx={{ fontSize: '1.125rem', fontWeight: 700 }}>Track Your Shipping</Typography>
          <Typography variant="body2" sx={{ color: '#c9d5e8' }}>
            {company.setting('company_tagline')}
          </Typography>
          <Inline
            sx={{
              mt: 1.5,
              p: 0.5,
              pl: 1.5,
              flexWrap: 'nowrap',
              borderRadius: 1,
              bgcolor: '#fff',
              typography: 'body2',
            }}
          >
            <Box sx={{ flex: 1, color: '#525f76' }}>Invoice or BL Number</Box>
            <Box
              style={chipColors(company.color)}
              sx={{ px: 1.5, py: 0.75, borderRadius: 0.75, fontWeight: 600, flex: 'none' }}
            >
              Track
            </Box>
          </Inline>
        </Box>
      </Box>
    </Box>
  );
}
