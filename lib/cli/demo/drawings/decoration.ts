import { BRASS, CANE, CLAY, GLASS, INK, LEAF, PAPER, WOOD } from './palette';
import { box, cut, diamond, disc, leaf, line, mirrored, moved, repeated, scuff } from './shapes';
import type { Artwork } from './shapes';

export const decoration = {
  mirror: {
    focus: [45, -160],
    shapes: ({ main, dark, light }) => [
      cut('M-84 0v-236a84 84 0 0 1 168 0V0z', main),
      line('M-74-10v-226a74 74 0 0 1 148 0v226z', dark, 2),
      cut('M-66-18v-218a66 66 0 0 1 132 0v218z', GLASS),
      line('M-42-196 20-258M-40-166l76-76M4-70l34-34', PAPER, 6),
      mirrored(leaf(4, -314, 84, dark), leaf(0, -308, 42, main)),
      leaf(0, -306, 0, light),
      disc(0, -312, 8, dark),
      disc(52, -136, 3, dark),
      disc(57, -146, 1.5, dark),
    ],
  },
  'sunburst-mirror': {
    focus: [50, -225],
    hangs: true,
    shapes: ({ main, dark, light }) => [
      moved(
        'translate(0 -190)',
        repeated(16, 11.25, 22.5, (turn) =>
          moved(`rotate(${turn})`, cut('M0-56l10-34L0-118l-10 28z', dark)),
        ),
        repeated(16, 0, 22.5, (turn) =>
          moved(`rotate(${turn})`, cut('M0-52l11-46L0-140l-11 42z', main)),
        ),
        disc(0, 0, 70, dark),
        repeated(24, 0, 15, (turn) => moved(`rotate(${turn})`, disc(0, -63, 4, light))),
        disc(0, 0, 56, GLASS),
        line('M-34 0 2-36M-24 16l46-46', PAPER, 5),
        disc(36, 24, 2.5, dark),
      ),
    ],
  },
  vase: {
    focus: [10, -120],
    shapes: ({ main, dark, light, accent }) => [
      line('M0-180q0-60 6-112M-4-180q-8-50-46-84M4-180q14-44 52-70', LEAF, 3),
      leaf(6, -288, 6, LEAF) + leaf(3, -252, 44, LEAF) + leaf(2, -258, -32, LEAF),
      leaf(-48, -262, -44, LEAF) + leaf(-24, -232, -84, LEAF),
      leaf(54, -249, 52, LEAF) + leaf(28, -224, 96, LEAF),
      mirrored(line('M24-168c50-10 54 26 32 46', dark, 8)),
      cut('M-36 0C-92-62-78-116-24-146l-6-40h60l-6 40C78-116 92-62 36 0z', main),
      box([-36, -192, 72, 11], dark, 5),
      line('M-56-108H56M-60-56H60', accent, 4),
      repeated(5, -52, 26, (x) => diamond(x, -82, 11, accent)),
      box([-40, -8, 80, 8], dark),
      scuff(14, -30, light),
    ],
  },
  rug: {
    focus: [40, -100],
    hangs: true,
    shapes: ({ main, dark, accent }) => [
      repeated(21, -100, 10, (x) => line(`M${x}-332v288`, PAPER, 3)),
      box([-106, -318, 212, 260], dark),
      box([-88, -300, 176, 224], main),
      mirrored(repeated(12, -298, 20, (y) => diamond(97, y, 5, PAPER))),
      repeated(9, -80, 20, (x) => diamond(x, -309, 5, accent) + diamond(x, -67, 5, accent)),
      repeated(2, -264, 152, (y) => diamond(0, y, 28, accent) + diamond(0, y, 14, dark)),
      diamond(0, -188, 66, PAPER) + diamond(0, -188, 54, dark),
      diamond(0, -188, 34, accent) + diamond(0, -188, 18, main),
      mirrored(repeated(2, -260, 144, (y) => diamond(58, y, 16, PAPER) + diamond(58, y, 7, dark))),
      line('M80-46q2 12 12 12', PAPER, 2),
    ],
  },
  clock: {
    focus: [20, -225],
    hangs: true,
    shapes: ({ main, dark, light }) => [
      cut('M-48-180h96v106L0-46l-48-28z', main),
      cut('M-32-170h64v86L0-66l-32-18z', dark),
      line('M0-170 6-104', BRASS, 4),
      disc(7, -100, 16, BRASS),
      moved(
        'translate(0 -238)',
        disc(0, 0, 92, main),
        disc(0, 0, 77, BRASS),
        disc(0, 0, 72, PAPER),
        repeated(12, 0, 30, (turn) => moved(`rotate(${turn})`, line('M0-63v9', INK, 3))),
        line('M-30-22 0 0 42-32', INK, 5),
        disc(0, 0, 6, BRASS),
      ),
      scuff(46, -174, light),
    ],
  },
  painting: {
    focus: [50, -175],
    hangs: true,
    shapes: ({ main, dark, light }) => [
      line('M-50-282 0-324l50 42', WOOD, 2.5),
      disc(0, -324, 5, INK),
      box([-142, -286, 284, 206], main),
      line('M-133-277h266v188h-266z', dark, 2),
      box([-124, -268, 248, 170], PAPER, 0),
      box([-112, -256, 224, 146], GLASS, 0),
      disc(-62, -218, 18, BRASS),
      cut('M-112-110v-56q50-38 112-4t112-18v78z', LEAF),
      cut('M-112-110v-20q110-38 224-14v34z', CANE),
      box([24, -184, 54, 38], PAPER, 0),
      cut('M18-184l14-18h38l14 18zM45-146v-20h12v20z', CLAY),
      cut('M-2-144q-16-26 0-66 16 40 0 66M-26-142q-12-20 0-48 12 28 0 48', '#1D4B3C'),
      scuff(104, -88, light),
    ],
  },
  candlesticks: {
    focus: [10, -120],
    shapes: ({ main, dark, light }) =>
      ['translate(-54) scale(1.12)', 'translate(58) scale(.92)'].map((placement) =>
        moved(
          placement,
          box([-9, -246, 18, 90], PAPER, 3),
          cut('M0-250q-18-10 0-36 18 26 0 36', CLAY),
          cut('M-40-6q34-12 34-44-20-26 0-54v-40H6v40q20 28 0 54 0 32 34 44z', main),
          box([-14, -166, 28, 26], main, 6),
          box([-24, -170, 48, 7], dark, 3) + box([-14, -112, 28, 7], dark, 3),
          box([-14, -52, 28, 7], dark, 3) + box([-44, -8, 88, 8], dark, 3),
          line('M-6-86q-3 8 0 16', light, 3),
          line('M8-170v14', PAPER, 4),
        ),
      ),
  },
} satisfies Record<string, Artwork>;
