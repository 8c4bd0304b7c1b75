import { Link as MuiLink } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Resource, Values } from '../../resources/define';
import { isReference } from '../../resources/define/fields/reference';
import { FieldValue } from '../fields/FieldValue';
import { catalogue, useProfile } from '../providers';
import { showPathOf } from './paths';

/** One field of a row. The name of another record opens that record, for a user who may view it. */
export function FieldLink(props: { resource: Resource; name: string; row: Values }) {
  const { can } = useProfile();
  const field = props.resource.fields[props.name];
  const target = isReference(field) && catalogue.get(field.target);
  const id = Number(props.row[props.name]);

  const value = <FieldValue {...props} />;
  if (!target || !id || !(target.route ?? target.detail) || !can('view', target)) return value;
  return (
    <MuiLink component={Link} to={showPathOf(target, id)}>
      {value}
    </MuiLink>
  );
}
