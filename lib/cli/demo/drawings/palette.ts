export const INK = '#1E2622';
export const PAPER = '#FBF7EC';
export const BRASS = '#D9A036';
export const WOOD = '#6E4429';
export const CANE = '#D3A469';
export const LEAF = '#4F7F5B';
export const GLASS = '#C3D8E2';
export const CLAY = '#C4623F';

/** Three tones of one material, and a colour that stands out against all three. */
export type Paint = { main: string; dark: string; light: string; accent: string };

export const colourways = {
  green: { main: '#2F6650', dark: '#1D4B3C', light: '#4F8568', accent: '#F4C95D' },
  blue: { main: '#35609A', dark: '#244472', light: '#5A82B8', accent: '#F4C95D' },
  mustard: { main: '#DDA12F', dark: '#B57C1B', light: '#EFC055', accent: '#1D4B3C' },
  terracotta: { main: '#C4623F', dark: '#9C4529', light: '#DB8560', accent: PAPER },
  red: { main: '#B03C27', dark: '#822818', light: '#CC5C43', accent: '#F4C95D' },
  pink: { main: '#D98C86', dark: '#B86A67', light: '#EAADA4', accent: '#1D4B3C' },
  black: { main: '#323B37', dark: INK, light: '#58625C', accent: BRASS },
  white: { main: '#F3EDDD', dark: '#C2B79D', light: '#FFFDF7', accent: '#35609A' },
  oak: { main: '#CF9C5C', dark: '#A5733B', light: '#E3BA80', accent: '#1D4B3C' },
  teak: { main: '#A9683A', dark: '#7A4524', light: '#C5854E', accent: '#F4C95D' },
  walnut: { main: '#74492D', dark: '#4E2F1C', light: '#93613D', accent: '#F4C95D' },
} satisfies Record<string, Paint>;

export type Colourway = keyof typeof colourways;
