import { mdiCameraOutline, mdiPaperclip, mdiTrashCanOutline } from '@mdi/js';
import {
  Box,
  Button,
  FormControl,
  FormHelperText,
  FormLabel,
  LinearProgress,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { useResourceContext } from 'react-admin';
import { LIMITS } from '../../contract/limits';
import { nameKeyOf, type FileField } from '../../resources/define/fields/file';
import { catalogue, useI18n, useProfile } from '../providers';
import { IconAction, Inline, LinkButton } from '../ui';
import { FileButton } from '../ui/FileButton';
import { useInputProps } from '../ui/form/use-input-props';
import { asText, plainText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { Thumbnail, useAttachmentDownload } from './files/Thumbnail';
import { useUpload } from './files/use-upload';
import { useFieldProps, useSiblings } from './inputs/use-field-props';

const ONLY_ON_TOUCH = { display: 'none', '@media (pointer: coarse)': { display: 'inline-flex' } };

function Cell(props: CellProps<FileField>) {
  const resource = catalogue.get(useResourceContext() ?? '');
  const name = plainText(props);
  const download = useAttachmentDownload({ resource, file: asText(props.row[props.name]), name });
  return (
    <LinkButton
      onClick={download}
      title={name}
      sx={{ maxWidth: 1, overflow: 'hidden', textOverflow: 'ellipsis' }}
    >
      {name}
    </LinkButton>
  );
}

function Input(props: InputProps<FileField>) {
  const { source: name, field, inside } = props;
  const { t } = useI18n();
  const { hasExtension } = useProfile();
  const resource = catalogue.get(useResourceContext() ?? '');
  const [values, setSiblings] = useSiblings();
  const nameKey = nameKeyOf(name, field);
  const input = useFieldProps(props);
  const nameInput = useInputProps(nameKey);
  const { pending, start, giveUp, ...upload } = useUpload(resource, field, (uploaded) => {
    setSiblings({ [nameKey]: uploaded.client_name, [`${name}_has_preview`]: uploaded.has_preview });
    input.onChange(uploaded.file_name);
  });
  const [file, fileName] = [asText(input.value), asText(nameInput.value)];
  const problem = upload.problem ?? [input, nameInput].find(({ error }) => error)?.helperText;
  const choosing = { maxBytes: LIMITS.evidenceBytes, onFile: start, onRefuse: upload.refuse };
  // A repeating row that needs its file is about that file, and goes with it.
  const cleared = inside && field.required ? Object.keys(values) : [name, nameKey];
  const clear = () => setSiblings(Object.fromEntries(cleared.map((key) => [key, null])));

  return (
    <FormControl
      component={inside ? 'div' : 'fieldset'}
      required={input.required}
      error={Boolean(problem)}
      fullWidth
    >
      {!inside && (
        <FormLabel component="legend" sx={{ typography: 'body2', mb: 1.5 }}>
          {props.label}
        </FormLabel>
      )}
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
              name={nameKey}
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
      {!problem && !inside && input.helperText && <FormHelperText>{input.helperText}</FormHelperText>}
    </FormControl>
  );
}

export const filePart: BrowserPart<FileField> = {
  text: plainText,
  Cell,
  Input,
  // A name that has a field of its own is told there.
  textInRowHistory: (props) => (props.field.nameIn ? '' : plainText(props)),
  isWide: () => true,
};
