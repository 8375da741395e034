import type { Lexicon } from "../../commonsense";

const BASIC = ["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey"];

/** Words that cover more than one basic colour, or that WordNet does not place. */
const SHADES = new Map(
  Object.entries({
    gray: "grey",
    silver: "grey white",
    grizzled: "grey white",
    snowy: "white",
    cream: "white yellow",
    ivory: "white",
    blond: "yellow",
    blonde: "yellow",
    fair: "yellow",
    flaxen: "yellow",
    golden: "yellow brown orange",
    sandy: "yellow red brown",
    ginger: "red orange",
    auburn: "red brown",
    coppery: "red orange",
    chestnut: "brown red",
    redhead: "red",
    brunette: "brown black",
    hazel: "brown green",
    amber: "brown yellow orange",
    violet: "purple blue",
    dark: "black brown",
    raven: "black",
    jet: "black",
    turquoise: "blue green",
    teal: "blue green",
    navy: "blue",
    emerald: "green",
    tabby: "brown grey",
    bay: "brown",
    piebald: "black white",
  }),
);
/** These are colours only of hair, eyes or a coat. */
const OF_CREATURES = /^(fair|dark|raven|jet|sandy|ginger|chestnut|hazel|silver|golden|bay|snowy|amber)$/;

/** The basic colours that a word may mean, if it is a colour. */
export function coloursOf(lexicon: Lexicon, word: string, ofCreature: boolean): string[] {
  if (BASIC.includes(word)) return [word];
  if (!ofCreature && OF_CREATURES.test(word)) return [];
  const isColour =
    lexicon.poles(word, 1).some((pole) => pole.endsWith("chromatic")) &&
    !lexicon.isIn(word, "n", ["substance", "artifact"]);
  return SHADES.get(word)?.split(" ") ?? (isColour ? BASIC.filter((basic) => lexicon.isA(word, "n", basic, 4)) : []);
}
