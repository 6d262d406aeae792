import { BRASS, CLAY, INK, LEAF, PAPER, WOOD } from './palette';
import type { Paint } from './palette';
import { box, cut, disc, leaf, line, mirrored, moved, repeated, scuff } from './shapes';
import type { Artwork } from './shapes';

function pot({ main, dark, light, accent }: Paint): string {
  return [
    cut('M-44-80h88L31 0h-62z', main),
    box([-50, -92, 100, 20], dark, 4),
    line('M-30-48l10 10 10-10 10 10 10-10 10 10 10-10', accent, 3),
    scuff(4, -16, light),
  ].join('');
}

function bloom(x: number, y: number): string {
  const petals = repeated(5, 0, 72, (turn) => moved(`rotate(${turn})`, disc(0, -9, 8, '#B03C27')));
  return moved(`translate(${x} ${y})`, petals, disc(0, 0, 4, PAPER));
}

export const garden = {
  bench: {
    focus: [100, -125],
    shapes: ({ main, dark, light }) => [
      mirrored(line('M124-190V-14', dark, 10)),
      repeated(11, -105, 21, (x) => box([x - 6, -190, 12, 90], main)),
      cut('M-134-196Q0-226 134-196v18Q0-200-134-178z', light),
      box([-128, -116, 256, 12], dark),
      box([-140, -82, 280, 16], dark),
      mirrored(box([136, -134, 15, 134], main), box([120, -142, 42, 12], light, 6)),
      box([-152, -96, 304, 16], light, 5),
      scuff(90, -87, dark),
    ],
  },
  'watering-can': {
    focus: [0, -115],
    shapes: ({ main, dark, light, accent }) => [
      line('M84-140c80-8 74 100 8 108M-18-160c0-92 96-92 96 0', dark, 11),
      line('M-92-128l66-6', dark, 5),
      cut('M-32-18-122-166l12-9 84 96z', main),
      cut('M-150-174l46-38-2 42-10 8z', BRASS),
      line('M-151-175l46-38', dark, 6),
      cut('M-28-164H88L98-4H-38z', main),
      box([-33, -170, 126, 11], dark, 5),
      box([-42, -11, 144, 11], dark, 5),
      line('M-29-132H89M-35-42H95', light, 4),
      leaf(30, -66, 0, accent) + leaf(27, -64, -58, accent) + leaf(33, -64, 58, accent),
      scuff(62, -24, light),
    ],
  },
  pots: {
    focus: [40, -100],
    shapes: (paint) => [
      moved(
        'scale(1.25)',
        line('M0-90v-118M0-100q-6-50-34-78M0-100q8-44 34-66', LEAF, 3),
        mirrored(leaf(0, -92, 52, LEAF), leaf(0, -112, 26, LEAF)),
        leaf(0, -168, 30, LEAF),
        bloom(0, -214) + bloom(-34, -180) + bloom(36, -166),
        pot(paint),
      ),
      moved(
        'translate(-114) scale(.85)',
        line('M0-90v-84M0-118h-16q-12 0-12-12v-18M0-130h16q12 0 12-12v-18', LEAF, 17),
        pot(paint),
      ),
      moved(
        'translate(112) scale(.75)',
        moved(
          'translate(0 -84) scale(1.1 1.7)',
          repeated(5, -64, 32, (turn) => leaf(0, 0, turn, LEAF)),
        ),
        pot(paint),
      ),
    ],
  },
  parasol: {
    focus: [50, -250],
    shapes: ({ main, dark, light }) => [
      line('M0-330V-16', WOOD, 7),
      mirrored(line('M0-186 70-240', WOOD, 3)),
      box([-7, -192, 14, 14], BRASS),
      cut('M-150-238Q-110-304 0-322q110 18 150 84z', main),
      cut('M-90-238Q-64-300 0-322q64 22 90 84z', PAPER),
      cut('M-30-238Q-22-296 0-322q22 26 30 84z', main),
      repeated(3, -150, 120, (x) => cut(`M${x}-239h60c0 28-60 28-60 0`, dark)),
      repeated(2, -90, 120, (x) => cut(`M${x}-239h60c0 28-60 28-60 0`, '#EAE2CB')),
      cut('M-52 0q4-22 42-24v-22h20v22Q48-22 52 0z', INK),
      scuff(102, -252, light),
    ],
  },
  'bistro-set': {
    focus: [55, -110],
    shapes: ({ main, dark, light, accent }) => [
      mirrored(
        line('M160-190 146-84 84-4M88-84l64 80', dark, 6),
        line('M158-186l-6 44', main, 13),
        box([80, -90, 72, 9], main, 4),
        box([84, -101, 58, 11], accent, 5),
        line('M40-140-44-4', dark, 6),
      ),
      box([-74, -150, 148, 12], main, 5),
      cut('M-32-150l4-38-6-12h32l-3 12 5 38z', PAPER),
      line('M-3-188q20 8 2 24', PAPER, 4),
      box([22, -172, 16, 22], CLAY),
      scuff(44, -143, light),
    ],
  },
  deckchair: {
    focus: [-10, -130],
    shapes: ({ main, light }) => [
      mirrored(line('M68-226 92-14', WOOD, 8)),
      line('M-86-30H86', WOOD, 7),
      mirrored(line('M60-280 74-108 68-5', '#A9683A', 11)),
      line('M-62-270H62M-84-84H84', '#A9683A', 11),
      cut('M-50-278H50q-8 110 4 156l12 48H-66l12-48q12-46 4-156', PAPER),
      mirrored(cut('M30-278h20q-8 110 4 156l12 48H40l-8-48q-8-46-2-156', main)),
      cut('M-10-278h20l1 156 3 48h-28l3-48z', main),
      line('M-53-124q53 22 106 0', light, 2),
      mirrored(box([62, -152, 40, 11], '#A9683A', 5), line('M90-144 78-86', '#A9683A', 7)),
      scuff(32, -230, light),
    ],
  },
  'lemon-tree': {
    focus: [15, -230],
    shapes: (paint) => [
      line('M0-90v-130M0-164l-30-40M0-176l32-34', WOOD, 8),
      disc(0, -266, 62, '#1D4B3C'),
      mirrored(disc(48, -234, 44, '#1D4B3C')),
      mirrored(leaf(66, -236, 70, LEAF), leaf(36, -286, 38, LEAF), leaf(24, -218, 130, LEAF)),
      leaf(0, -300, -6, LEAF) + leaf(-6, -240, -40, LEAF),
      ...['-58 -228', '-30 -282', '22 -266', '58 -244', '4 -222'].map((position) =>
        moved(`translate(${position})`, cut('M0-13C13-8 13 8 0 13-13 8-13-8 0-13', '#F4C95D')),
      ),
      moved('scale(1.15)', pot(paint)),
    ],
  },
} satisfies Record<string, Artwork>;
