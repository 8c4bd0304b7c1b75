/** The records of the public lists. The optional keys are this server's additions. */

export interface Pictured {
  id: number;
  title: string;
  image: string;
  image_width?: number | null;
  image_height?: number | null;
}

export interface Service extends Pictured {
  description: string | null;
}

export interface Partner extends Pictured {
  url: string | null;
}

export interface CoreValue {
  id: number;
  title: string;
  icon: string;
  /** The icon as an SVG path, which spares visitors the whole set. */
  icon_path?: string;
}

export interface ProcessStep {
  id: number;
  order: number;
  value: string;
}

/** The widths, below its own, in which an image can be asked for with `?w=`. */
export const IMAGE_WIDTHS = [240, 480, 720, 1080, 1600] as const;

/** What a visitor who asks for a quote may add to a message. */
export const QUOTE_FIELDS = ['phone', 'origin', 'destination', 'cargo'] as const;

/** A field of the contact form that people never see, and so only programs fill in. */
export const BOT_TRAP = 'website';
