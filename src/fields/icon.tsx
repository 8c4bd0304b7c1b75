import { iconPath, ICONS } from '../../contract/icons';
import type { IconField } from '../../resources/define/fields/icon';
import { Icon } from '../layout/Icon';

import { plainText, type BrowserPart, type InputProps } from './browser-part';
import { NameSelect } from './inputs/NameSelect';

function Input(props: InputProps<IconField>) {
  return (
    <NameSelect
      {...props}
      names={Object.keys(ICONS)}
      picture={(name) => <Icon path={iconPath(name)} color="action" />}
    />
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
