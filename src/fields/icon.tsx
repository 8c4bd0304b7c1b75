import { ButtonBase } from '@mui/material';
import { useState } from 'react';
import { iconPath, ICONS } from '../../contract/icons';
import type { IconField } from '../../resources/define/fields/icon';
import { useI18n } from '../providers';
import { Grid, Icon, LinkButton, Modal, ModalContent } from '../ui';
import { plainText, type BrowserPart, type InputProps } from './browser-part';
import { NameSelect } from './inputs/NameSelect';
import { useFieldProps } from './inputs/use-field-props';

function Input(props: InputProps<IconField>) {
  const { t } = useI18n();
  const { onChange } = useFieldProps(props);
  const [isListOpen, setListOpen] = useState(false);

  function choose(name?: string) {
    setListOpen(false);
    if (name) onChange(name);
  }

  return (
    <>
      <NameSelect
        {...props}
        names={Object.keys(ICONS)}
        picture={(name) => <Icon path={iconPath(name)} color="action" />}
      />
      <LinkButton onClick={() => setListOpen(true)} sx={{ mt: 0.5 }}>
        {t('iconList')}
      </LinkButton>
      {isListOpen && <IconList onClose={choose} />}
    </>
  );
}

function IconList({ onClose }: { onClose(chosen?: string): void }) {
  const { t } = useI18n();
  return (
    <Modal title={t('iconList')} maxWidth="md" onClose={onClose}>
      <ModalContent>
        <Grid columns="repeat(auto-fill, minmax(104px, 1fr))" gap={0.5}>
          {Object.entries(ICONS).map(([name, path]) => (
            <ButtonBase
              key={name}
              onClick={() => onClose(name)}
              sx={{
                flexDirection: 'column',
                justifyContent: 'start',
                gap: 0.5,
                p: 1,
                borderRadius: 1,
                typography: 'caption',
                '&:hover': { bgcolor: 'action.hover' },
              }}
            >
              <Icon path={path} fontSize="large" color="primary" />
              {name}
            </ButtonBase>
          ))}
        </Grid>
      </ModalContent>
    </Modal>
  );
}

export const iconPart: BrowserPart<IconField> = {
  text: plainText,
  Cell: (props) => (
    <Icon
      path={iconPath(plainText(props))}
      titleAccess={plainText(props)}
      color="action"
      sx={{ verticalAlign: 'middle' }}
    />
  ),
  Input,
};
