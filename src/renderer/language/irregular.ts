/** The English words whose forms no spelling rule gives. */

const rows = (table: string) => table.split(",").map((row) => row.trim().split(" "));

/** A verb, its past, and its participle where that differs from the past. */
const VERBS = `arise arose arisen, awake awoke awoken, be was been, bear bore borne, beat beat beaten, become became become,
  befall befell befallen, beget begot begotten, begin began begun, behold beheld, bend bent, bereave bereft,
  beseech besought, beset beset, bespeak bespoke bespoken, bestride bestrode bestridden, bet bet, betake betook betaken,
  bethink bethought, bid bid, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
  bring brought, broadcast broadcast, browbeat browbeat browbeaten, build built, burst burst, buy bought, cast cast,
  catch caught, choose chose chosen, cling clung, come came come, cost cost, creep crept, cut cut, deal dealt, dig dug,
  do did done, draw drew drawn, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen,
  feed fed, feel felt, fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
  forget forgot forgotten, forsake forsook forsaken, freeze froze frozen, gainsay gainsaid, get got, give gave given,
  go went gone, grind ground, grow grew grown, hang hung, have had, hear heard, hew hewed hewn, hide hid hidden, hit hit,
  hold held, hurt hurt, inlay inlaid, keep kept, kneel knelt, know knew known, lay laid, lead led, leave left, lend lent,
  let let, lie lay lain, light lit, lose lost, make made, mean meant, meet met, mow mowed mown, partake partook partaken,
  pay paid, put put, quit quit, read read, rend rent, rid rid, ride rode ridden, ring rang rung, rise rose risen,
  run ran run, say said, see saw seen, seek sought, sell sold, send sent, set set, sew sewed sewn, shake shook shaken,
  shear sheared shorn, shed shed, shine shone, shoe shod, shoot shot, show showed shown, shrink shrank shrunk, shut shut,
  sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung,
  slink slunk, slit slit, smite smote smitten, sow sowed sown, speak spoke spoken, speed sped, spend spent, spin spun,
  spit spat, split split, spread spread, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
  stink stank stunk, strew strewed strewn, stride strode stridden, strike struck, string strung, strive strove striven,
  swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, swing swung, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, thrust thrust, tread trod trodden, wake woke woken,
  waylay waylaid, wear wore worn, weave wove woven, weep wept, win won, wind wound, wring wrung, write wrote written`;

/** An irregular verb stays so behind one of these: "overtook", "withdrew". */
export const PREFIX = /^(fore?|inter|mis|out|over|re|un|under|up|with)/;

export const IRREGULAR_VERBS = new Map(
  rows(VERBS).map(([verb = "", past = "", participle = past]) => [verb, { past, participle }]),
);

export const IRREGULAR_PLURALS = new Map(
  rows(`calf calves, child children, deer deer, elf elves, fish fish, foot feet, goose geese, half halves, hoof hooves,
  knife knives, leaf leaves, life lives, loaf loaves, louse lice, man men, mouse mice, offspring offspring, ox oxen,
  person people, scarf scarves, self selves, series series, sheaf sheaves, sheep sheep, shelf shelves, species species,
  thief thieves, tooth teeth, wife wives, wolf wolves, woman women`).map(([one = "", many = ""]) => [one, many]),
);
