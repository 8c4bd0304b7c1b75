import { ReplyButton } from '../features/customers/ReplyButton';

export const rowActions = <ReplyButton isInRow />;
export const formFooter = <ReplyButton />;
