import { mdiLinkOff } from '@mdi/js';
import { Typography } from '@mui/material';
import { useI18n } from '../providers';
import { CopyButton } from './CopyButton';
import { IconLabelButton } from './Icon';

const FRAME = {
  my: 1,
  p: 1,
  borderRadius: 1,
  bgcolor: 'background.default',
  overflowWrap: 'anywhere',
  userSelect: 'all',
};

/** A private link, with the buttons that copy it and, with `onRevoke`, revoke it. */
export function LinkActions({ link, onRevoke }: { link: string; onRevoke?: false | (() => unknown) }) {
  const { t } = useI18n();
  return (
    <>
      <Typography variant="body2" sx={FRAME}>
        {link}
      </Typography>
      <CopyButton text={link} label={t('copyLink')} />
      {onRevoke && (
        <IconLabelButton
          size="small"
          color="inherit"
          icon={mdiLinkOff}
          label={t('revoke')}
          onClick={() => onRevoke()}
        />
      )}
    </>
  );
}
