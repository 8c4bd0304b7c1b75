import { mdiChevronDown, mdiChevronRight } from '@mdi/js';
import { Box, ButtonBase } from '@mui/material';
import { useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { BRAND } from '../../../contract/brand';
import type { MenuEntry } from '../../../contract/calls/accounts';
import { iconPath } from '../../../contract/icons';
import { useI18n } from '../../providers';
import { Icon } from '../../ui';

interface MenuProps {
  /** Only icons show. */
  isCollapsed: boolean;
  onExpand(): void;
  onNavigate(): void;
}

const ITEM = {
  width: '100%',
  minHeight: 40,
  justifyContent: 'flex-start',
  gap: 1.25,
  pl: 1.75,
  pr: 1,
  my: 0.25,
  borderRadius: 1,
  font: 'inherit',
  fontSize: '0.875rem',
  fontWeight: 500,
  textAlign: 'left',
  '&:hover': { bgcolor: 'rgb(255 255 255 / 7%)', color: '#fff' },
  '&.Mui-focusVisible': { outlineColor: '#fff', outlineOffset: -2 },
  '&[aria-current]': { bgcolor: 'rgb(255 255 255 / 14%)', color: '#fff', fontWeight: 600 },
} as const;

export function SidebarMenu({ entries, ...props }: MenuProps & { entries: readonly MenuEntry[] }) {
  return (
    <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0, typography: 'body1', '& ul': { pl: 1.5 } }}>
      {entries.map((entry, at) => (
        <li key={`${at} ${entry.url}`}>
          <Entry entry={entry} {...props} />
        </li>
      ))}
    </Box>
  );
}

function Entry({ entry, ...props }: MenuProps & { entry: MenuEntry }) {
  const { isCollapsed, onExpand, onNavigate } = props;
  const isCurrent = containsPath(entry, useLocation().pathname);
  // A group follows the page until the user opens or closes it.
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = !isCollapsed && (chosen ?? isCurrent);
  const title = isCollapsed ? entry.name : undefined;
  const content = (
    <>
      <Icon path={iconPath(entry.icon)} />
      {!isCollapsed && <Box sx={{ flex: 1, overflowWrap: 'anywhere' }}>{entry.name}</Box>}
      {!(isOpen && entry.childrens?.length) && <Count count={countIn(entry)} isCollapsed={isCollapsed} />}
    </>
  );

  if (!entry.childrens?.length) {
    return (
      <ButtonBase
        component={Link}
        to={entry.url ?? '#'}
        onClick={onNavigate}
        title={title}
        aria-current={isCurrent ? 'page' : undefined}
        sx={ITEM}
      >
        {content}
      </ButtonBase>
    );
  }

  // A group's own address stays reachable, as its first entry.
  const own = entry.url && entry.url !== '#' && !entry.childrens.some(({ url }) => url === entry.url);
  const below = own ? [{ ...entry, childrens: [] }, ...entry.childrens] : entry.childrens;

  function toggle() {
    if (isCollapsed) onExpand();
    setChosen(!isOpen);
  }
  return (
    <>
      <ButtonBase
        onClick={toggle}
        title={title}
        aria-expanded={isOpen}
        aria-current={(isCurrent && !isOpen) || undefined}
        sx={ITEM}
      >
        {content}
        {!isCollapsed && <Icon path={isOpen ? mdiChevronDown : mdiChevronRight} />}
      </ButtonBase>
      {/* A group opens at once: an entry that slides between press and release loses the click. */}
      {isOpen && <SidebarMenu entries={below} {...props} />}
    </>
  );
}

function Count({ count, isCollapsed }: { count: number; isCollapsed: boolean }) {
  const { t } = useI18n();
  if (count === 0) return null;
  return (
    <Box
      component="span"
      role="img"
      aria-label={t('waiting', { count })}
      sx={[
        {
          minWidth: 20,
          px: 0.75,
          borderRadius: 10,
          bgcolor: '#fbbf24',
          color: BRAND.navy,
          fontSize: '0.75rem',
          fontWeight: 700,
          textAlign: 'center',
        },
        isCollapsed && { position: 'absolute', top: 0, right: 0 },
      ]}
    >
      {count > 99 ? '99+' : count}
    </Box>
  );
}

/** A closed group shows what waits inside it. */
function countIn({ count = 0, childrens }: MenuEntry): number {
  return (childrens ?? []).reduce((total, child) => total + countIn(child), count);
}

function containsPath({ url, childrens }: MenuEntry, pathname: string): boolean {
  return (
    (Boolean(url) && `${pathname}/`.startsWith(`${url}/`)) ||
    (childrens ?? []).some((child) => containsPath(child, pathname))
  );
}
