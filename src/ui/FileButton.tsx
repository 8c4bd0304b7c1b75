import { Button, type ButtonProps } from '@mui/material';
import { useRef } from 'react';
import { MIB } from '../../contract/limits';
import { useI18n } from '../providers';
import { Icon } from './Icon';

interface FileButtonProps extends Pick<ButtonProps, 'children' | 'disabled' | 'sx'> {
  name: string;
  icon: string;
  maxBytes: number;
  accept?: string;
  /** Opens the camera on a phone. */
  capture?: 'environment';
  onFile(file: File): void;
  onRefuse(reason: string): void;
}

/** A button that asks for one file, and refuses one that is too large before any of it is sent. */
export function FileButton(props: FileButtonProps) {
  const { name, icon, maxBytes, accept, capture, onFile, onRefuse, ...button } = props;
  const { t } = useI18n();
  const input = useRef<HTMLInputElement>(null);

  function take(element: HTMLInputElement) {
    const file = element.files?.[0];
    // So that choosing the same file again is a change too.
    element.value = '';
    if (!file) return;
    if (file.size > maxBytes) onRefuse(t('fileTooLarge', { name: file.name, mib: maxBytes / MIB }));
    else onFile(file);
  }

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Icon path={icon} />}
        onClick={() => input.current?.click()}
        {...button}
      />
      <input
        ref={input}
        hidden
        type="file"
        name={name}
        accept={accept}
        capture={capture}
        onChange={(event) => take(event.target)}
      />
    </>
  );
}
