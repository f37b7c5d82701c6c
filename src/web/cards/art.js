// The drawings on the cards, for a card of 100 by 140. Paths look alike everywhere, where a
// font's suit signs may be missing or turn into emoji.

/**
 * Each suit's sign, about 20 across, centred on the origin.
 * @type {Record<string, string>}
 */
export const SIGNS = {
  S: "M0-11C3-6 9.5-3 9.5 2.5 9.5 8 3.5 9 1 4.5 1 8 2 9.5 4 11H-4C-2 9.5-1 8-1 4.5-3.5 9-9.5 8-9.5 2.5-9.5-3-3-6 0-11Z",
  H: "M0 10.5C-3 5-10 1-10-4.5-10-11-1.5-12 0-5.5 1.5-12 10-11 10-4.5 10 1 3 5 0 10.5Z",
  D: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11Z",
  C: "M-2.5-1.5A5 5 0 1 1 2.5-1.5 5 5 0 1 1 1 4.5Q1 9 4 11H-4Q-1 9-1 4.5A5 5 0 1 1-2.5-1.5Z",
};

/**
 * The heights of the pips in the two side columns, and in the middle one.
 * @type {Record<string, {sides: number[], middle: number[]}>}
 */
export const PIPS = {
  2: { sides: [], middle: [30, 110] },
  3: { sides: [], middle: [30, 70, 110] },
  4: { sides: [30, 110], middle: [] },
  5: { sides: [30, 110], middle: [70] },
  6: { sides: [30, 70, 110], middle: [] },
  7: { sides: [30, 70, 110], middle: [50] },
  8: { sides: [30, 70, 110], middle: [50, 90] },
  9: { sides: [28, 56, 84, 112], middle: [70] },
  T: { sides: [28, 56, 84, 112], middle: [42, 98] },
};

/** @typedef {[paint: string, path: string][]} Figure Layers from the back; cards.css has the paints. */

/** @type {Figure} */
const ROBE = [
  ["robe", "M26 70V63Q29 53 43 51H57Q71 53 74 63V70Z"],
  ["trim", "M39 52 45 70H55L61 52 57 51H43Z"],
  ["gold", "M35 53.5 41 70H45L39 52ZM65 53.5 59 70H55L61 52Z"],
];

/** @type {Figure} */
const FACE = [
  ["skin", "M42 32H58V42Q58 52 50 53 42 52 42 42Z"],
  ["line", "M44.5 39h3M52.5 39h3M50 40v4h1.5M47.5 47.5q2.5 1.5 5 0"],
];

/**
 * The upper half of each court card; the lower is the same, turned round.
 * @type {Record<string, Figure>}
 */
export const COURTS = {
  K: [
    ["steel", "M67 58V26l2-5 2 5V58Z"],
    ...ROBE,
    ["gold", "M64 48h10v3H64Z"],
    ["steel", "M41 32Q35 48 38 52H62Q65 48 59 32Z"],
    ...FACE,
    ["steel", "M42 44Q46 51 50 49.5 54 51 58 44 58 56 50 61 42 56 42 44Z"],
    ["gold", "M40 34 37 20l7 6 6-8 6 8 7-6-3 14Z"],
  ],
  Q: [
    ...ROBE,
    ["hair", "M42 31Q34 38 37 48 33 55 40 57L50 50 60 57Q67 55 63 48 66 38 58 31Z"],
    ...FACE,
    ["gold", "M41 34 39 24l5 4 2-7 4 5 4-5 2 7 5-4-2 10Q50 31 41 34Z"],
    ["line", "M69 58V44"],
    ["robe", "M67 39a2 2 0 1 1 4 0 2 2 0 1 1 0 4 2 2 0 1 1-4 0 2 2 0 1 1 0-4Z"],
  ],
  J: [
    ["line", "M69 58V30"],
    ["steel", "M69 20l3 9-3 4-3-4Z"],
    ...ROBE,
    ["gold", "M41 33Q36 44 38 49H62Q64 44 59 33Z"],
    ...FACE,
    ["gold", "M52 27Q53 18 64 18 62 25 56 29Z"],
    ["trim", "M41 35Q34 29 41 26 52 22 61 28 63 32 59 35Z"],
  ],
};

/** @type {Figure} */
export const JESTER = [
  ["robe", "M38 86 27 104l14-5 9 15 9-15 14 5-11-18Z"],
  ["skin", "M36 62H64V76Q64 91 50 93 36 91 36 76Z"],
  ["line", "M40 73q3-3 6 0M54 73q3-3 6 0M50 74v5M42 82q8 8 16 0"],
  ["trim", "M41 64Q41 42 52 28 52 44 60 64Z"],
  ["robe", "M36 65Q35 50 26 52 36 34 50 62 64 34 74 52 65 50 64 65Z"],
  [
    "gold",
    "M35 62Q50 58 65 62V67Q50 63 35 67ZM26 51a3 3 0 1 0 .1 0ZM74 51a3 3 0 1 0 .1 0ZM52 23a3 3 0 1 0 .1 0Z",
  ],
];
