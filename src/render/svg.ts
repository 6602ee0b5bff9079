import type { Size } from '../core/geometry';
import { sanitiseText } from '../core/text';

/** Escapes untrusted text for XML, and replaces the characters that XML forbids. */
export function xmlText(text: string): string {
  return sanitiseText(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function svgStart({ width, height }: Size, title?: string): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n`,
    title ? `<title>${xmlText(title)}</title>\n` : '',
  ].join('');
}

export const SVG_END = '</svg>\n';
