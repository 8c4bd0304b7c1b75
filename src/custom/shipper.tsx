import shipper from '../../resources/shipping/shipper';
import { CustomerLinkButton } from '../features/customers/CustomerLinkButton';

export const rowActions = <CustomerLinkButton resource={shipper} isInRow />;
