import localFont from 'next/font/local';

// Loaded through Next for its preload links and size-matched fallbacks, which keep text still.

const youngSerif = localFont({
  src: '../../node_modules/@fontsource/young-serif/files/young-serif-latin-400-normal.woff2',
  weight: '400',
  variable: '--font-young-serif',
  adjustFontFallback: 'Times New Roman',
});

const hankenGrotesk = localFont({
  src: '../../node_modules/@fontsource-variable/hanken-grotesk/files/hanken-grotesk-latin-wght-normal.woff2',
  weight: '100 900',
  variable: '--font-hanken-grotesk',
});

export const fontVariables = `${youngSerif.variable} ${hankenGrotesk.variable}`;
