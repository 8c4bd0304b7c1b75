import { Skeleton, Typography } from '@mui/material';
import { ResourceContextProvider } from 'react-admin';
import type { Values } from '../../../resources/define';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import { useI18n } from '../../providers';
import { Grid, Muted } from '../../ui';
import { FieldLink } from '../FieldLink';

interface FieldListProps {
  resource: Resource;
  names: readonly string[];
  row?: Values;
}

/** A record's id and some of its fields, each under its label. Without the row, placeholders of the same size. */
export function FieldList({ resource, names, row }: FieldListProps) {
  const { label } = useI18n();
  return (
    <Grid component="dl" columns="repeat(auto-fill, minmax(200px, 1fr))" gap={2.5} sx={{ m: 0 }}>
      {['id', ...names].map((name) => (
        <div key={name}>
          <Muted component="dt">{name === 'id' ? 'ID' : label(fieldOf(resource, name).label)}</Muted>
          <Typography
            component="dd"
            sx={{ mt: 0.25, fontWeight: 600, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
          >
            <ResourceContextProvider value={resource.name}>
              {row ? <FieldLink resource={resource} name={name} row={row} /> : <Skeleton width="70%" />}
            </ResourceContextProvider>
          </Typography>
        </div>
      ))}
    </Grid>
  );
}
