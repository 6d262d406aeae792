import { PDFiumLibrary } from '@hyzyla/pdfium';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';

const PIXELS_PER_POINT = 2;

/** Prints the page, and gives each sheet's size in millimetres with a way to scan parts of it. */
export async function printSheets(page: Page) {
  const library = await PDFiumLibrary.init();
  const document = await library.loadDocument(await page.pdf({ preferCSSPageSize: true }));
  const sheets = [];
  for (const sheet of document.pages()) {
    const { data, width, height } = await sheet.render({
      scale: PIXELS_PER_POINT,
      render: 'bitmap',
    });
    const picture = sharp(Buffer.from(data), { raw: { width, height, channels: 4 } });
    sheets.push({
      size: [width, height].map((pixels) => Math.round((pixels / PIXELS_PER_POINT / 72) * 25.4)),
      /** What the code in each cell of a grid says, row by row. */
      async scan(columns = 1, rows = 1) {
        const size = { width: Math.floor(width / columns), height: Math.floor(height / rows) };
        const codes = [];
        for (let cell = 0; cell < columns * rows; cell++) {
          const corner = {
            left: (cell % columns) * size.width,
            top: Math.floor(cell / columns) * size.height,
          };
          const pixels = await picture
            .clone()
            .extract({ ...corner, ...size })
            .raw()
            .toBuffer();
          codes.push(jsQR(new Uint8ClampedArray(pixels), size.width, size.height)?.data);
        }
        return codes.filter((code) => code !== undefined);
      },
    });
  }
  document.destroy();
  library.destroy();
  return sheets;
}
