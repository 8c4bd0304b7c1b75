import { mdiChevronDown, mdiChevronRight } from '@mdi/js';
import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { ADMIN_TEXTS } from '../../../i18n/admin';
import { emptyValue, isSameInput, type Field } from '../../../resources/define/fields';
import { browserPart } from '../../fields';
import { PrivateMark, showsToVisitors } from '../../fields/PrivateMark';
import { useI18n, useProfile } from '../../providers';
import { Grid, Icon, Muted, useIsPhone, useModule } from '../../ui';
import { FormAlert } from '../../ui/form/FormAlert';
import { Slot } from '../custom';
import type { NamedFields } from './form-values';
import type { RecordFormState } from './use-record-form';

const FEW_INPUTS = 7;

const loadConflicts = () => import('./ConflictActions');

/** A form with more than a few inputs of its own has two columns, where there is room. */
export function isLarge({ inputs, resource }: RecordFormState): boolean {
  return inputs.filter(([name, field]) => !field.section && name in resource.fields).length > FEW_INPUTS;
}

export function FormFields({ state, autoFocus }: { state: RecordFormState; autoFocus?: boolean }) {
  const { resource, recordId, inputs, customInputs, values, context } = state;
  const i18n = useI18n();
  const { hasExtension } = useProfile();
  const { errors } = useFormState();
  const conflicts = useModule(errors.root?.serverError?.type === '409' ? loadConflicts : undefined);
  const isLocked = (field: Field) => Boolean(field.fixed) && recordId !== undefined;
  const [first] = inputs.find(([, field]) => !isLocked(field)) ?? [];

  const isPrivate = ([name, field]: NamedFields[number]) =>
    context.marksPrivate && name in resource.fields && !showsToVisitors(field);

  const draw = (fields: NamedFields, isMarkedAsWhole = false) =>
    fields.map(([name, field]) => {
      const { Input, isWide } = browserPart(field);
      const isMarked = !isMarkedAsWhole && isPrivate([name, field]);
      const isMuted = field.mails && !hasExtension('mail');
      return (
        <Box
          key={name}
          data-field={name}
          sx={{ position: 'relative', minWidth: 0, gridColumn: isWide?.(field) ? '1 / -1' : undefined }}
        >
          {name in customInputs ? (
            <Slot content={customInputs[name]} source={name} />
          ) : (
            <Input
              source={name}
              field={isMuted ? { ...field, help: ADMIN_TEXTS.mailOff } : field}
              label={i18n.label(field.label)}
              {...('fields' in field && { isPrivate: isMarked })}
              autoFocus={autoFocus && name === first}
              disabled={isLocked(field) || (isMuted && !(name in resource.fields))}
            />
          )}
          {isMarked && !('fields' in field) && <PrivateMark />}
        </Box>
      );
    });

  const titleOf = ([, { section }]: NamedFields[number]) => (section ? i18n.label(section) : '');
  const isFilled = ([name, field]: NamedFields[number]) =>
    !isSameInput(field, values[name], emptyValue(field));
  const columns = isLarge(state) ? 'repeat(auto-fit, minmax(max(240px, 40%), 1fr))' : 'minmax(0, 1fr)';

  return (
    <Grid columns={columns} gap={2.5} sx={{ alignItems: 'start' }}>
      <FormAlert
        onConflict={
          recordId !== undefined && conflicts && <conflicts.ConflictActions state={state} id={recordId} />
        }
      />
      {draw(inputs.filter((input) => !titleOf(input)))}
      {[...new Set(inputs.map(titleOf))].filter(Boolean).map((title) => {
        const own = inputs.filter((input) => titleOf(input) === title);
        const isAllPrivate = own.every(isPrivate);
        return (
          <Section
            isPrivate={isAllPrivate}
            key={title}
            title={title}
            alerts={own.filter(isFilled).length + own.filter(([name]) => name in errors).length}
          >
            {draw(own, isAllPrivate)}
          </Section>
        );
      })}
      {inputs.some(isPrivate) && <Muted sx={{ gridColumn: '1 / -1' }}>{i18n.t('othersArePublic')}</Muted>}
    </Grid>
  );
}

interface SectionProps {
  title: string;
  isPrivate: boolean;
  /** How many of its inputs have a value or an error. */
  alerts: number;
  children: ReactNode;
}

/**
 * It opens by itself when it gets a value or an error, but on a phone it starts folded. Once opened it stays mounted, so
 * that its inputs' validators run.
 */
function Section({ title, isPrivate, alerts, children }: SectionProps) {
  const { t } = useI18n();
  const isPhone = useIsPhone();
  const [{ isOpen, seen }, setState] = useState<{ isOpen?: boolean; seen: number }>({
    isOpen: (alerts > 0 && !isPhone) || undefined,
    seen: alerts,
  });
  if (seen !== alerts) setState({ isOpen: alerts > seen || isOpen, seen: alerts });

  return (
    <>
      <Button
        color="inherit"
        aria-expanded={Boolean(isOpen)}
        title={isPrivate ? t('privateHint') : undefined}
        startIcon={<Icon path={isOpen ? mdiChevronDown : mdiChevronRight} />}
        onClick={() => setState({ isOpen: !isOpen, seen })}
        sx={{ gridColumn: '1 / -1', justifyContent: 'start', my: -0.75, bgcolor: 'background.default' }}
      >
        {title}
        {isPrivate && <PrivateMark place="button" />}
      </Button>
      {isOpen !== undefined && <div style={{ display: isOpen ? 'contents' : 'none' }}>{children}</div>}
    </>
  );
}
