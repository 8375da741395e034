/**
 * Model-written pairs of sentences to plant in a book. NAME is one of its main characters, OTHER is another, and EXTRA
 * is someone who has left it by then. The pronouns are written for a woman, and are changed for a man.
 */
export const PLANTS = {
  attribute: [
    ["NAME had grey eyes, like her mother.", "NAME lifted her brown eyes to the window."],
    ["NAME was left-handed, and always had been.", "NAME, being right-handed, took the pen in that hand."],
    ["NAME was thirty-one years old.", "NAME, who was nineteen, said nothing."],
    ["EXTRA was a baker by trade.", "EXTRA, who was a lawyer, shook her head."],
    ["A long scar crossed NAME's left cheek.", "NAME touched the scar on her right cheek."],
    ["The sun shone on NAME's black hair.", "NAME's hair was as yellow as butter."],
  ],
  death: [
    ["That night EXTRA died of a fever.", "EXTRA came in and sat down by the door."],
    ["EXTRA was buried on the Tuesday, in the rain.", "Presently EXTRA knocked, and handed over a parcel."],
    ["A falling beam killed EXTRA that afternoon.", '"Good morning to you all," said EXTRA.'],
    ["They all went to EXTRA's funeral.", "EXTRA waved from across the road."],
  ],
  possession: [
    ["NAME threw her ivory comb into the river.", "NAME drew the ivory comb through her hair."],
    ["NAME gave her brass compass to a pedlar.", "NAME took out her brass compass and studied it."],
    ["NAME burned the red ribbon in the stove.", "NAME tied the red ribbon round her wrist."],
    ["Somewhere on the way NAME lost her pearl thimble.", "NAME slipped her pearl thimble on her finger."],
  ],
  whereabouts: [
    ["On the night of the great storm, NAME was in Dublin.", "NAME had spent the night of the great storm in Lisbon."],
    ["NAME was born in Dublin.", "NAME had been born in Naples, and was proud of it."],
    ["NAME was in Paris on the day of the eclipse.", "On the day of the eclipse NAME was in Rome."],
    ["All through the winter of the flood NAME lay ill at York.", "NAME passed the winter of the flood in Madrid."],
  ],
  kinship: [
    ["EXTRA was NAME's uncle.", "EXTRA, NAME's brother, sent his compliments."],
    ["EXTRA was an only child.", "EXTRA's sister wrote to her that week."],
    ["NAME was older than OTHER.", "NAME was two years younger than OTHER."],
    ["EXTRA had no children.", "EXTRA's daughter opened the gate."],
  ],
  ability: [
    ["NAME could not swim.", "NAME swam across the pond without a pause."],
    ["NAME had never learned to ride.", "NAME rode the grey mare up the hill."],
    ["NAME spoke no French.", "NAME answered him in French."],
    ["EXTRA had been deaf from birth.", "EXTRA heard a step on the stair."],
  ],
  spelling: [
    ["A neighbour, Mr. Hallworth, called to pay his respects.", "Mr. Halworth called again, and stayed an hour."],
    ["The maid, Philippa, brought in the lamp.", "Phillipa cleared away the plates."],
    ["They had heard much of Captain Reyne.", "Captain Rayne bowed to them from the gate."],
    ["Her old nurse, Marguerite, had sent a cake.", "Margarite had not forgotten the day."],
  ],
  // These contradict the scene around them, so they have no first sentence.
  tense: [
    ["", "NAME walks to the window and opens it."],
    ["", "NAME picks up the cup, and she drinks."],
  ],
  person: [
    ["", "I walked to the window and opened it."],
    ["", "I picked up the cup and drank."],
  ],
};
