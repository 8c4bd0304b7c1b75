import { mdiCameraOutline, mdiPaperclip, mdiTrashCanOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormHelperText from '@mui/material/FormHelperText';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { LIMITS } from '../../contract/limits';
import type { FileField } from '../../resources/define/fields/file';
import { IconAction } from '../ui/IconAction';
import { useProfile } from '../providers/use-profile';
import { useI18n } from '../providers/use-i18n';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { FileButton } from '../ui/FileButton';
import { Thumbnail } from './files/Thumbnail';
import { useUpload } from './files/use-upload';

const ONLY_ON_TOUCH = { display: 'none', '@media (pointer: coarse)': { display: 'inline-flex' } };

function Input({ name, field, values, errors, onChange, form, inside }: InputProps<FileField>) {
  const { t } = useI18n();
  const { hasExtension } = useProfile();
  const {
    pending,
    problem: failure,
    start,
    giveUp,
    refuse,
  } = useUpload(form, (uploaded) =>
    onChange({
      [name]: uploaded.file_name,
      [field.nameIn]: uploaded.client_name,
      [`${name}_has_preview`]: uploaded.has_preview,
    }),
  );
  const [file, fileName] = [asText(values[name]), asText(values[field.nameIn])];
  const problem = failure ?? errors[name] ?? errors[field.nameIn];
  const choosing = { maxBytes: LIMITS.evidenceBytes, onFile: start, onRefuse: refuse };
  // In a repeating row, the rest of the row is about this file and goes with it.
  const clear = () =>
    onChange(
      Object.fromEntries((inside ? Object.keys(values) : [name, field.nameIn]).map((key) => [key, null])),
    );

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
                resource={form.resource}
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
          <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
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
          </Stack>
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
