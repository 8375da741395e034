import type { NewItem, NewProject } from "../../../shared/project";
import type { Prose } from "../../../shared/prose";

/** A paragraph a line. Words between asterisks are italic. */
const prose = (text: string): Prose =>
  text
    .trim()
    .split("\n")
    .map((line) => ({
      kind: "paragraph",
      runs: line
        .split("*")
        .map((text, index) => (index % 2 ? { text, italic: true as const } : { text }))
        .filter(({ text }) => text),
    }));

const goals = (owner: string, ...texts: string[]) => texts.map((text, index) => ({ id: `${owner}-${index}`, text }));

const emptyHive: NewItem = {
  kind: "scene",
  title: "The empty hive",
  synopsis: "Nora comes home to sell her father’s house, and his bees leave first.",
  status: "revised",
  goals: goals("hive", "Nora opens the hive.", "Nora follows the bees."),
  prose: prose(`
Nora had three days to sell her father’s house. She gave his coats to the church and his books to the school. By Friday only the bees were left.
A man in town had offered forty pounds for them. She put on her father’s veil, which still smelled of his pipe, and walked down the garden. The grass had grown over the path.
Nora opened the hive. A dozen bees wandered across the comb like people who had missed a train.
Then she heard the rest of them. They hung over the bean rows in a brown cloud, and the cloud was moving. Nora followed the bees past the shed and the rhubarb, as far as the wall.
They went over it without slowing down.
“Not there,” she said. “Anywhere but there.”`),
};

const wall: NewItem = {
  kind: "scene",
  title: "Next door",
  synopsis: "She has to ask a favour of the one man her father never spoke to.",
  status: "revised",
  goals: goals("door", "Nora knocks on the door.", "Walter gives Nora a basket."),
  prose: prose(`
Her father had built the wall in a single summer, nineteen years ago. He never said why. Before that summer he had played chess with Walter every Sunday. After it, he crossed the road to avoid the man’s dog.
Nora went round by the lane. She knocked on the door and stood well back.
Walter had become very small, but his eyes were still blue. He wore a tie, though it was Friday and he was alone.
“You have his chin,” he said.
“You have his bees.”
“So I do. They are in my pear tree.” He looked at her shoes. “I did not come to the funeral. I got as far as the gate.”
Nora did not know what to do with that, so she said nothing. Walter went away down the hall. When he came back, he gave Nora a straw basket and a goose feather.
“You will need a ladder as well,” he said. “And somebody to hold it.”`),
};

const pearTree: NewItem = {
  kind: "scene",
  title: "The pear tree",
  synopsis: "They take the swarm together, and Walter says more than he meant to.",
  goals: goals("tree", "Nora climbs the ladder.", "Nora catches the swarm.", "Walter tells Nora about the letter."),
  prose: prose(`
The swarm hung from a high branch, as long and heavy as a ham. Walter held the ladder. Nora climbed it with the basket under her arm.
“One good shake,” he called. “They only get angry if you are polite.”
She shook the branch. Something warm and living dropped against her wrists, and she caught the swarm in the basket. Not one bee stung her.
From the top of the ladder she could see over the wall. She saw her father’s kitchen window, and his chair behind it. The chair did not face the stove, as she had always thought. It faced the pear tree.
They set the basket in the shade and sat down to wait for the stragglers. After a while Walter told Nora about the letter. His brown eyes were wet.
“I wrote to say that I was sorry,” he said. “I put it in his shed, where he could not miss it. He never answered.”
“Sorry for what?”
“That is in the letter,” said Walter.`),
};

const shed: NewItem = {
  id: "the-shed",
  kind: "scene",
  title: "The shed",
  synopsis: "Nora looks for the letter. What did her father do with it?",
  status: "idea",
  goals: goals(
    "shed",
    "Nora unlocks the shed.",
    "Nora lights the lamp.",
    "Nora finds the letter.",
    "Nora takes the letter to Walter.",
  ),
  prose: prose(`
It was nearly dark when Nora brought the bees home. She left the basket beside the hive and unlocked the shed.
Her father had kept everything. There were jars of bent nails, and a drawer marked *String too short to use*. Nora lit the lamp and began with the top shelf.
She hoped to find the letter among the seed packets. She tried the honey tins and the pockets of his apron. On the other side of the wall, a kitchen light came on and stayed on.
Under the bench lay a flat wooden box. Everything else in the shed was grey with dust, but the box was clean. It was the chess set.`),
};

const guide: NewItem = {
  kind: "note",
  title: "Things to try",
  prose: prose(`
This story stops in the shed, with two goals still open. The ending is yours.
*Meet a goal.* Write that Nora found the letter, in any words you like, and watch the goal tick. Hoping to find it did not count.
*Ask for a sentence.* Choose Suggest from the Story menu or the search box. Each suggestion says which goal it serves.
*Let it draft.* “Draft to the goals” writes on until the scene’s goals are met. You read the draft before it goes in.
*See what a reader knows.* Open the Graph, and move the slider back to the first scene.
*Catch a slip.* Walter’s eyes change colour between two scenes. Press F8 to see both sentences, and mend one.
*Open the Bible.* It has a page for everyone and everything, and fills as you write. Rest the pointer on a name for its card.`),
};

export const SAMPLE = {
  title: "The Borrowed Bees",
  settings: { spelling: "en-GB", dayTarget: 250, bookTarget: 1000 },
  goals: goals("story", "Nora brings the bees home.", "Nora decides to stay."),
  manuscript: [
    { kind: "chapter", title: "Swarm", children: [emptyHive, wall] },
    { kind: "chapter", title: "Honey", children: [pearTree, shed] },
  ],
  notes: [guide],
} satisfies NewProject;

/** The scene that is still to be finished. */
export const SAMPLE_START = shed.id!;
