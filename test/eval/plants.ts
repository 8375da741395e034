/**
 * Model-written pairs of sentences to plant in a book. NAME is one of its main characters, OTHER is another, and EXTRA
 * is someone who has left it by then. The pronouns are written for a woman, and are changed for a man.
 */
export const PLANTS = {
  attribute: [
    ["There was a smile in NAME's green eyes.", "NAME shut her blue eyes and sighed."],
    ["NAME had been right-handed from the cradle.", "Being left-handed, NAME took the other chair."],
    ["NAME was then thirty-five years of age.", "At nineteen, NAME knew no better."],
    ["EXTRA worked as a carpenter.", "EXTRA was a dentist, and talked of little else."],
    ["An old scar ran down NAME's left cheek.", "NAME touched the scar on her right cheek."],
    ["NAME had red hair, and plenty of it.", "The wind blew NAME's black hair about."],
  ],
  death: [
    ["EXTRA drowned in the millpond on Sunday.", "EXTRA climbed the stairs with a lantern."],
    ["By morning EXTRA was dead.", "At the corner EXTRA stopped and lit a pipe."],
    ["Robbers murdered EXTRA on the highway.", '"You are late," EXTRA called from the porch.'],
    ["A falling tree killed EXTRA that autumn.", "EXTRA poured the tea and passed the cups."],
  ],
  possession: [
    ["NAME lost her amber brooch in the snow.", "NAME pinned on her amber brooch."],
    ["NAME sold her violin to a stranger.", "After supper NAME played her violin."],
    ["NAME smashed her china mug against the wall.", "NAME filled her china mug at the pump."],
    ["A thief stole NAME's gold pencil.", "NAME made a note with her gold pencil."],
  ],
  whereabouts: [
    ["NAME spent the day of the coronation in Glasgow.", "On the day of the coronation, NAME had been in Vienna."],
    ["NAME had been born at Bristol.", "NAME was born in Calcutta, as everyone knew."],
    ["On the morning of the earthquake NAME was in Athens.", "NAME was in Boston on the morning of the earthquake."],
    [
      "Throughout the week of the fair NAME stayed in Oxford.",
      "NAME had been in Genoa for the whole week of the fair.",
    ],
  ],
  kinship: [
    ["EXTRA was NAME's grandfather.", "NAME wrote a line to her nephew, EXTRA."],
    ["EXTRA had neither brothers nor sisters.", "EXTRA's brother brought the cart round."],
    ["NAME was a year younger than OTHER.", "OTHER was younger than NAME, and looked it."],
    ["EXTRA had never married.", "EXTRA's wife was waiting in the lane."],
  ],
  ability: [
    ["NAME had never been able to whistle.", "NAME whistled a tune on the way home."],
    ["EXTRA could not read.", "EXTRA read the notice aloud."],
    ["NAME did not know a word of German.", "NAME spoke German to the coachman."],
    ["EXTRA was blind.", "EXTRA watched the swallows over the barn."],
  ],
  spelling: [
    ["The doctor, Mr. Pennington, came at noon.", "Mr. Penington left his gloves behind."],
    ["A girl called Rosalind carried the basket.", "Rosalynd put down the basket at last."],
    ["Their landlady was a Mrs. Thackeray.", "Mrs. Thackery counted out the change."],
    ["The carter, Matthias, touched his cap.", "Mathias was feeding the horses."],
  ],
  // These contradict the scene around them, so they have no first sentence.
  tense: [
    ["", "NAME crosses the room and shuts the door."],
    ["", "NAME turns round, and she laughs."],
  ],
  person: [
    ["", "I crossed the room and shut the door."],
    ["", "I turned round and lifted my hat."],
  ],
};
