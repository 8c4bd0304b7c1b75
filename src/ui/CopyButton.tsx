import { mdiContentCopy } from '@mdi/js';
import { IconLabelButton } from './Icon';
import { useAction } from './use-action';

export function CopyButton({ text, label }: { text: string; label: string }) {
  const copy = useAction(() => navigator.clipboard.writeText(text), { success: 'copied' });
  // Browsers lend their clipboard only to pages that came by HTTPS.
  if (!window.isSecureContext) return null;
  return (
    <IconLabelButton
      size="small"
      sx={{ mr: 1 }}
      icon={mdiContentCopy}
      label={label}
      onClick={() => copy.run()}
    />
  );
}
