import { BRASS, CANE, PAPER, WOOD } from './palette';
import { box, cut, diamond, disc, line, mirrored, moved, repeated, scuff } from './shapes';
import type { Artwork } from './shapes';

function cushion(placement: string, fill: string, motif: string): string {
  return moved(
    placement,
    cut('M-32-30Q0-23 32-30 25 0 32 30 0 23-32 30-25 0-32-30', fill),
    diamond(0, 0, 16, motif),
    diamond(0, 0, 8, fill),
  );
}

export const seating = {
  sofa: {
    focus: [95, -100],
    shapes: ({ main, dark, light, accent }) => [
      mirrored(cut('M122-40h18l6 40h-9z', WOOD)),
      box([-144, -176, 288, 130], dark, 24),
      mirrored(box([2, -186, 130, 100], main, 20)),
      mirrored(repeated(3, 35, 32, (x) => disc(x, -152, 3, dark))),
      cushion('translate(-90 -124) rotate(-10)', accent, main),
      box([-150, -70, 300, 34], dark, 8),
      mirrored(box([1, -98, 132, 34], light, 12), box([130, -132, 36, 92], main, 17)),
      mirrored(line('M148-114v56', dark, 2)),
      scuff(94, -80, main),
    ],
  },
  armchair: {
    focus: [45, -135],
    shapes: ({ main, dark, light, accent }) => [
      mirrored(cut('M62-50h20l8 50H79z', WOOD), box([58, -250, 40, 104], dark, 20)),
      cut('M-74-90v-156q0-36 74-36t74 36v156z', main),
      repeated(3, -36, 36, (x) => disc(x, -240, 3.5, dark)),
      mirrored(disc(18, -212, 3.5, dark)),
      cushion('translate(-8 -146) rotate(-7) scale(1.2)', accent, main),
      box([-96, -82, 192, 38], dark, 8),
      box([-74, -114, 148, 38], light, 14),
      mirrored(box([70, -142, 34, 94], dark, 8), disc(93, -140, 25, dark)),
      mirrored(disc(93, -140, 17, main), box([78, -140, 18, 84], main, 6)),
      scuff(36, -94, main),
    ],
  },
  chair: {
    focus: [20, -190],
    shapes: ({ main, dark, light }) => [
      mirrored(line('M36-120 44-14', dark, 9)),
      line('M-62-54H62', dark, 7),
      mirrored(line('M52-120 70-5', main, 11), line('M54-134 68-268', main, 10)),
      mirrored(line('M11-134 14-268M32-134 41-268', dark, 6)),
      cut('M-80-284Q0-308 80-284l-3 36Q0-268-77-248z', main),
      box([-76, -138, 152, 20], light, 9),
      scuff(30, -274, light),
    ],
  },
  'bentwood-chair': {
    focus: [20, -170],
    shapes: ({ main, dark, light }) => [
      mirrored(line('M40-120Q40-50 50-14', dark, 8)),
      line('M-48-130C-56-190-72-220-62-256-48-304 48-304 62-256 72-220 56-190 48-130', main, 10),
      line('M-18-130C-22-190-40-214-32-242-24-268 24-268 32-242 40-214 22-190 18-130', main, 7),
      line('M-58-54C-50-124 50-124 58-54', dark, 6),
      mirrored(line('M58-120Q56-50 72-5', main, 10)),
      box([-64, -143, 128, 20], CANE, 10),
      repeated(11, -50, 10, (x) => disc(x, -138, 1.5, dark)),
      box([-72, -133, 144, 18], main, 7),
      scuff(30, -123, light),
    ],
  },
  stool: {
    focus: [20, -190],
    shapes: ({ main, dark, light }) => [
      line('M0-210V-14', WOOD, 9),
      mirrored(line('M34-210 70-5', WOOD, 11)),
      line('M-56-82q56 18 112 0', BRASS, 7),
      box([-60, -222, 120, 18], dark, 5),
      box([-68, -254, 136, 38], main, 18),
      repeated(9, -48, 12, (x) => disc(x, -210, 2, PAPER)),
      scuff(26, -236, light),
    ],
  },
} satisfies Record<string, Artwork>;
