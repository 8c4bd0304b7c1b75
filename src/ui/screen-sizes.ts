/** At this width or less the sidebar is an overlay. */
export const NARROW = '(max-width: 768px)';
export const PHONE = '(max-width: 599px)';
