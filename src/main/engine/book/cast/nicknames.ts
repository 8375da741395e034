import { groupBy } from "../../../../shared/lists";

/** English pet names that are not simply the start of the name. Those that are as often names of their own are left out. */
const PET_NAMES = `
  abigail abby; albert bert bertie; alexander sandy sasha xander; alexandra sandra sasha lexi; alfred fred alfie;
  amanda mandy; andrew andy drew; anne annie nan nancy; ann annie; anna annie; anthony tony; augustus gus; barbara babs;
  beatrice trixie; catherine kate katie kitty cathy kit; katherine kate katie kitty kathy kit; kathleen kate katie;
  charles charlie chuck chas; charlotte lottie; christopher kit; christina tina; deborah debbie; dorothy dot dolly dottie;
  dorothea dodo dolly; edmund ned eddie; edward ned ted teddy eddie; eleanor nell nellie ellie nora; helen nell nellie;
  elizabeth lizzy lizzie liz beth betty betsy bess bessie libby; florence flossie; frances fanny; francis frank;
  gertrude trudy; gerald gerry jerry; harold hal; harriet hattie; henrietta hetty etta; henry hal hank; isabel izzy bella;
  isabella izzy bella; jacob jake; james jim jimmy jamie jem; jennifer jenny; john johnny; joseph joe joey;
  josephine josie; judith judy; lawrence larry laurie; laurence laurie; margaret meg peg peggy maggie madge margie;
  martha mattie patty; matilda tilly; michael mike mick mickey; nathaniel nate; nicholas nick nicky; oliver ollie;
  patricia trish patsy; patrick paddy; rebecca becky becca; richard dick rick richie; robert bob bobby bert; sarah sally;
  stephen steve; susan sue susie; theodore ted teddy; thomas tom tommy; victoria vicky tori; virginia ginny;
  walter wally; william bill billy`;

const NAMES_BY_PET = groupBy(
  PET_NAMES.split(";").flatMap((line) => {
    const [name = "", ...pets] = line.trim().split(/\s+/);
    return pets.map((pet): [string, string] => [pet, name]);
  }),
  ([pet]) => pet,
);

/** A name shares one of these with each of its pet names, so that they can be looked up. */
export const petKeysOf = (name: string) =>
  [name, ...(NAMES_BY_PET.get(name) ?? []).map(([, full]) => full)].map((one) => one.slice(0, 2));

/** "Eliza" is the start of "Elizabeth", and "Tommy" is "Tom" with an ending. "Paul" and "Paula" differ by too little. */
function isShortFor(pet: string, name: string): boolean {
  if (NAMES_BY_PET.get(pet)?.some(([, full]) => full === name)) return true;
  if (pet[0] !== name[0] || pet[1] !== name[1]) return false;
  const stem = pet.replace(/(.)\1?(?:y|ie)$/, "$1");
  // "Evie" and "Toby" end in the name's own vowel. Without that, so short a stem is no sign.
  if (stem.length < 4 && pet.length - stem.length === (pet.endsWith("y") ? 1 : 2) && stem !== name)
    return (
      stem.length > 1 && name.length > pet.length && name.startsWith(stem) && /[eiy]/.test(name.charAt(stem.length))
    );
  return stem.length >= 3 && (stem === name ? stem !== pet : name.startsWith(stem) && name.length > stem.length + 1);
}

/** Whether either first name is a usual pet form of the other. */
export const isPetName = (one: string, other: string) =>
  one !== other && (isShortFor(one, other) || isShortFor(other, one));

/** Whether two names start alike for most of their length, as one's own variants and misspellings do: "Lucile", "Lucille". */
export function isNearName(one: string, other: string): boolean {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  return shared >= 3 && shared >= Math.min(one.length, other.length) - 2;
}
