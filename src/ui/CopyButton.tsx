import { mdiContentCopy } from '@mdi/js';
import { Button } from '@mui/material';
import { Icon } from './Icon';
import { useAction } from './use-action';

export function CopyButton({ text, label }: { text: string; label: string }) {
  const copy = useAction(() => navigator.clipboard.writeText(text), { success: 'copied' });
  // Browsers lend their clipboard only to pages that came by HTTPS.
  if (!window.isSecureContext) return null;
  return (
    <Button size="small" sx={{ mr: 1 }} startIcon={<Icon path={mdiContentCopy} />} onClick={() => copy.run()}>
      {label}
    </Button>
  );
}
