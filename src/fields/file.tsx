import { mdiCameraOutline, mdiPaperclip, mdiTrashCanOutline } from '@mdi/js';
import { Box, Button, FormHelperText, LinearProgress, Stack, TextField, Typography } from '@mui/material';
import { useResourceContext } from 'react-admin';
import { LIMITS } from '../../contract/limits';
import type { FileField } from '../../resources/define/fields/file';
import { catalogue, useI18n, useProfile } from '../providers';
import { IconAction, Inline } from '../ui';
import { FileButton } from '../ui/FileButton';
import { useInputProps } from '../ui/form/use-input-props';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { Thumbnail } from './files/Thumbnail';
import { useUpload } from './files/use-upload';
import { useFieldProps, useSiblings } from './inputs/use-field-props';

const ONLY_ON_TOUCH = { display: 'none', '@media (pointer: coarse)': { display: 'inline-flex' } };

function Input(props: InputProps<FileField>) {
  const { source: name, field, inside } = props;
  const { t } = useI18n();
  const { hasExtension } = useProfile();
  const resource = catalogue.get(useResourceContext() ?? '');
  const [values, setSiblings] = useSiblings();
  const input = useFieldProps(props);
  const nameInput = useInputProps(field.nameIn);
  const { pending, start, giveUp, ...upload } = useUpload(resource, (uploaded) => {
    setSiblings({ [field.nameIn]: uploaded.client_name, [`${name}_has_preview`]: uploaded.has_preview });
    input.onChange(uploaded.file_name);
  });
  const [file, fileName] = [asText(input.value), asText(nameInput.value)];
  const problem = upload.problem ?? [input, nameInput].find(({ error }) => error)?.helperText;
  const choosing = { maxBytes: LIMITS.evidenceBytes, onFile: start, onRefuse: upload.refuse };
  // In a repeating row, the rest of the row is about this file and goes with it.
  const cleared = inside ? Object.keys(values) : [name, field.nameIn];
  const clear = () => setSiblings(Object.fromEntries(cleared.map((key) => [key, null])));

  return (
    <div>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 1, minHeight: 40 }}>
        {pending ? (
          <>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography variant="body2" noWrap gutterBottom>
                {pending.file.name}
              </Typography>
              <LinearProgress
                variant="determinate"
                color={pending.hasFailed ? 'error' : 'primary'}
                value={pending.fraction * 100}
                aria-label={t('uploading', { name: pending.file.name })}
              />
            </Box>
            {pending.hasFailed && <Button onClick={() => start(pending.file)}>{t('tryAgain')}</Button>}
            <IconAction label={t('clear')} icon={mdiTrashCanOutline} onClick={giveUp} />
          </>
        ) : file ? (
          <>
            {hasExtension('evidence_files') && (
              <Thumbnail
                size={40}
                resource={resource}
                file={file}
                name={fileName}
                hasPreview={Boolean(values[`${name}_has_preview`])}
              />
            )}
            <TextField
              label={t('fileName')}
              name={field.nameIn}
              value={fileName}
              slotProps={{ htmlInput: { readOnly: true } }}
            />
            <IconAction label={t('clear')} icon={mdiTrashCanOutline} onClick={clear} />
          </>
        ) : (
          <Inline>
            <FileButton {...choosing} name={name} icon={mdiPaperclip}>
              {t('chooseFile')}
            </FileButton>
            <FileButton
              {...choosing}
              name={`${name}_camera`}
              icon={mdiCameraOutline}
              accept="image/*"
              capture="environment"
              sx={ONLY_ON_TOUCH}
            >
              {t('takePhoto')}
            </FileButton>
          </Inline>
        )}
      </Stack>
      {problem && (
        <FormHelperText error role="alert">
          {problem}
        </FormHelperText>
      )}
    </div>
  );
}

export const filePart: BrowserPart<FileField> = {
  text: plainText,
  Input,
  // The row has the file's name in a field of its own.
  textInRowHistory: () => '',
  isWide: () => true,
};
