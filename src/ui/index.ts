/** What most screens are made of. Forms, printing and QR codes are left out, so that only their users load them. */
export { ColorChip, ColorDot } from './ColorChip';
export { Icon, IconLabelButton } from './Icon';
export { IconAction } from './IconAction';
export { LabelledCheckbox } from './LabelledCheckbox';
export { Grid, Inline, Muted, OUTLINE, Strong } from './layout';
export { LinkButton } from './LinkButton';
export { MenuButton } from './MenuButton';
export { Modal, ModalContent } from './Modal';
export { Notice } from './Notice';
export { Page } from './Page';
export { Panel } from './Panel';
export { QueryState } from './QueryState';
export { Select } from './Select';
export { useAction } from './use-action';
export { useConfirm, type Question } from './use-confirm';
export { useDownload } from './use-download';
export { useModule } from './use-module';
export { usePopup } from './use-popup';
