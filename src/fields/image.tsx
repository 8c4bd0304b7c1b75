import { mdiImageOutline, mdiTrashCanOutline } from '@mdi/js';
import { Box, FormControl, FormHelperText, FormLabel } from '@mui/material';
import { useState } from 'react';
import { imageAddress } from '../../contract/api-address';
import { LIMITS } from '../../contract/limits';
import type { ImageField } from '../../resources/define/fields/image';
import { useI18n } from '../providers';
import { Icon, IconAction, Inline, OUTLINE } from '../ui';
import { BlobImage } from '../ui/BlobImage';
import { FileButton } from '../ui/FileButton';
import { plainText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

/** Light in both themes, since logos are mostly drawn for white. */
const FRAME = { ...OUTLINE, bgcolor: '#f4f6fa', objectFit: 'contain' } as const;
const PREVIEW = { ...FRAME, width: 176, height: 104, flex: 'none' };

function Cell(props: CellProps<ImageField>) {
  const alt = props.i18n.label(props.field.label);
  return (
    <Box
      component="img"
      src={imageAddress(plainText(props))}
      alt={alt}
      loading="lazy"
      sx={{ ...FRAME, display: 'block', width: 64, height: 36 }}
    />
  );
}

function Input(props: InputProps<ImageField>) {
  const { t } = useI18n();
  const { name, label, value, onChange, error, helperText, required, disabled } = useFieldProps(props);
  const [refusal, setRefusal] = useState<string>();

  function choose(file: File | null) {
    setRefusal(undefined);
    onChange(file);
  }

  return (
    <FormControl component="fieldset" error={error || refusal !== undefined} required={required}>
      <FormLabel component="legend" sx={{ typography: 'body2', mb: 1 }}>
        {label}
      </FormLabel>
      <Inline gap={1.5}>
        {value instanceof File ? (
          <BlobImage blob={value} alt={label} sx={PREVIEW} />
        ) : value ? (
          <Box component="img" src={imageAddress(String(value))} alt={label} sx={PREVIEW} />
        ) : (
          <Box
            sx={{
              ...PREVIEW,
              display: 'grid',
              placeItems: 'center',
              borderStyle: 'dashed',
              bgcolor: 'background.default',
            }}
          >
            <Icon path={mdiImageOutline} fontSize="large" color="disabled" />
          </Box>
        )}
        <FileButton
          name={name}
          icon={mdiImageOutline}
          accept="image/*"
          disabled={disabled}
          maxBytes={LIMITS.imageBytes}
          onFile={choose}
          onRefuse={setRefusal}
        >
          {t('chooseImage')}
        </FileButton>
        {Boolean(value) && !required && !disabled && (
          <IconAction label={t('clear')} icon={mdiTrashCanOutline} onClick={() => choose(null)} />
        )}
      </Inline>
      {(refusal ?? helperText) && <FormHelperText>{refusal ?? helperText}</FormHelperText>}
    </FormControl>
  );
}

export const imagePart: BrowserPart<ImageField> = {
  text: plainText,
  Cell,
  Input,
  isOpaque: true,
  isWide: () => true,
};
