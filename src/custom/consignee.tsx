import consignee from '../../resources/shipping/consignee';
import { CustomerLinkButton } from '../features/customers/CustomerLinkButton';

export const rowActions = <CustomerLinkButton resource={consignee} isInRow />;
export const detailActions = <CustomerLinkButton resource={consignee} />;
