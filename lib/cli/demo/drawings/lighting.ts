import { BRASS, INK, PAPER, WOOD } from './palette';
import { box, cut, disc, line, mirrored, moved, repeated, scuff } from './shapes';
import type { Artwork } from './shapes';

function candleArm(x: number, y: number, metal: string): string {
  return (
    line(`M0-170C${x / 3}-110 ${x}-110 ${x} ${y}`, metal, 6) +
    box([x - 6, y - 36, 12, 34], PAPER) +
    cut(`M${x - 17} ${y - 5}h34q-17 22-34 0`, metal) +
    cut(`M${x} ${y - 37}q-16-8 0-28 16 20 0 28`, BRASS)
  );
}

export const lighting = {
  'floor-lamp': {
    focus: [10, -250],
    shapes: ({ main, dark, light }) => [
      line('M0-210V-14', WOOD, 7),
      mirrored(line('M4-210 62-4', WOOD, 8)),
      line('M-36-96H36M0-240v30M32-240v34', BRASS, 3),
      disc(32, -204, 4, BRASS),
      box([-12, -222, 24, 22], BRASS, 4),
      cut('M-54-330H54l22 94H-76z', main),
      repeated(7, -42, 14, (x) => line(`M${x}-326L${x * 1.4}-240`, light, 2.5)),
      box([-78, -241, 156, 7], dark),
      scuff(36, -262, dark),
    ],
  },
  'desk-lamp': {
    focus: [35, -215],
    shapes: ({ main, dark, light }) => [
      line('M-56-26-112-150 4-258M-42-26-96-146 12-246', dark, 6),
      line('M-70-36-94-90', BRASS, 5),
      disc(-104, -148, 13, main),
      disc(-104, -148, 5, BRASS),
      cut('M-116-8q6-28 66-28T16-8z', main),
      box([-122, -10, 144, 10], dark, 4),
      moved(
        'translate(30 -252) rotate(-32)',
        disc(0, 84, 21, PAPER),
        box([-21, -26, 42, 54], dark, 12),
        cut('M-66 84C-66-6 66-6 66 84z', main),
        box([-70, 80, 140, 7], dark, 3),
        line('M-46 62q4-22 22-30', light, 5),
        scuff(24, 62, light),
      ),
    ],
  },
  'table-lamp': {
    focus: [15, -140],
    shapes: ({ main, dark, light, accent }) => [
      box([-7, -180, 14, 40], BRASS),
      cut('M-32-12C-84-56-60-110-18-132v-16h36v16C60-110 84-56 32-12z', main),
      line('M-50-88H50M-52-52H52', light, 4),
      repeated(5, -40, 20, (x) => disc(x, -70, 5, accent)),
      box([-42, -14, 84, 14], dark, 4),
      cut('M-52-290H52l44 120H-96z', PAPER),
      repeated(9, -44, 11, (x) => line(`M${x}-286L${x * 1.85}-174`, '#E3D9BE', 2.5)),
      box([-98, -175, 196, 7], main),
      box([-54, -293, 108, 6], main),
      scuff(12, -32, light),
    ],
  },
  'mushroom-lamp': {
    focus: [25, -150],
    shapes: ({ main, dark, light }) => [
      line('M40-5h50q24 0 20-14t24-6', INK, 3),
      cut('M-62 0C-26-22-20-80-18-150h36C20-80 26-22 62 0z', main),
      cut('M-18-150h36l2 44-39-14z', dark),
      box([-104, -152, 208, 16], PAPER, 8),
      cut('M-116-146C-116-288 116-288 116-146z', main),
      line('M-86-174q10-40 50-52', light, 8),
      scuff(62, -168, light),
    ],
  },
  pendant: {
    focus: [30, -185],
    hangs: true,
    shapes: ({ main, dark, light }) => [
      line('M0-420v170', INK, 4),
      disc(0, -132, 28, PAPER),
      box([-12, -272, 24, 22], BRASS, 4),
      box([-28, -256, 56, 44], dark, 10),
      cut('M-124-140C-116-250 116-250 124-140z', main),
      box([-130, -144, 260, 9], dark, 4),
      line('M-92-164q16-30 50-38', light, 6),
      cut('M72-160l8-9 10 4-2 9-9 2z', INK),
    ],
  },
  chandelier: {
    focus: [55, -180],
    hangs: true,
    shapes: ({ main, dark, light }) => [
      repeated(9, -420, 17, (y) => line(`M0 ${y}q-9 9 0 18 9-9 0-18`, dark, 3)),
      mirrored(candleArm(68, -196, dark), candleArm(128, -172, main)),
      mirrored(line('M0-226q36-14 30-36-8-14-18-2', main, 4)),
      cut('M-6-270H6q0 40 10 60-14 20 6 44 4 22-22 46-26-24-22-46 20-24 6-44 10-20 10-60', main),
      mirrored(line('M82-128v14', dark, 1.5), cut('M82-116l9 16-9 14-9-14z', PAPER)),
      cut('M0-122l11 20-11 18-11-18z', PAPER),
      scuff(-9, -160, light),
    ],
  },
  lantern: {
    focus: [10, -170],
    shapes: ({ main, dark, light }) => [
      line('M0-258c-44-4-30-52 0-52s44 48 0 52', dark, 6),
      box([-66, -196, 132, 176], PAPER),
      box([-18, -92, 36, 68], '#E3D9BE', 4),
      cut('M0-96q-24-12 0-46 24 34 0 46', BRASS),
      mirrored(box([58, -196, 12, 180], main), box([50, -12, 20, 12], dark)),
      mirrored(cut('M0-186q56 4 60 50v-60H0z', main)),
      cut('M-82-194l58-52h48l58 52z', main),
      box([-26, -260, 52, 16], dark, 5),
      repeated(5, -36, 18, (x) => disc(x, -212, 3.5, PAPER)),
      box([-86, -198, 172, 9], dark),
      box([-78, -30, 156, 20], main),
      scuff(34, -19, light),
    ],
  },
} satisfies Record<string, Artwork>;
