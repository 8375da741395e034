/**
 * Two passages that a large local writer is shown as its own earlier answers. From them it takes the use of a cue, and
 * a plain telling in which each deed is shown. They differ in person and tense, so that neither is taken for the rule.
 */
import { BLOCK_GAP } from "../../../../shared/prose";
import type { Example } from "../author";
import { cueFor, requestFor } from "./plan";

const PASSAGES: { opening: string; steps: Record<string, string[]> }[] = [
  {
    opening:
      "The bees had left on Tuesday, and Mr. Halloran took it personally. He had kept them for eleven years. " +
      "His neighbour, who had kept them for none, was full of advice.",
    steps: {
      "Halloran finds the swarm.": [
        "He walked the lane for two days with his head back, listening. On the third he heard them behind the chapel, " +
          "and there he found the whole swarm, hanging from a pear tree twelve feet up.",
      ],
      "Halloran falls off a ladder.": [
        "The only ladder to be had was the sexton's, and it was nine feet long. Halloran stood on the top rung and " +
          "reached. The rung snapped, and he fell off into the nettles with the empty box on his chest.",
        `"Don't move," said the neighbour, over the wall.`,
        `"I wasn't going to."`,
      ],
      "The neighbour brings the bees home.": [
        "The neighbour fetched a pole and shook the branch once, and the bees dropped into the box. He brought them " +
          "home in a wheelbarrow and tipped them into the hive. Then he went back with the wheelbarrow for Halloran.",
      ],
    },
  },
  {
    opening:
      "I count the till twice, and it is forty pounds short both times. Only two of us have a key. " +
      "Out in the yard Jo is stacking crates and singing, which she never does.",
    steps: {
      "I question Jo.": [
        "I lock the drawer and go out to her. She stops singing when she sees the key in my hand.",
        `"The till's short," I say. "Were you in it today?"`,
      ],
      "Jo confesses.": [
        "She puts down the crate and wipes her hands on her apron.",
        `"I took it," she confesses. "The landlord came at lunchtime, and he wouldn't go. I was going to put it back on Friday."`,
        `"The owner comes tomorrow."`,
        `"I know he does."`,
      ],
      "I replace the money.": [
        "I go back inside and look in my wallet. There are two twenties in it, meant for the gas. I lay them in the " +
          "drawer in place of the missing ones, and count the till a third time. It comes out right.",
      ],
    },
  },
];

export const EXAMPLES: Example[] = PASSAGES.map(({ opening, steps }) => {
  const told = Object.entries(steps).map(([goal, paragraphs]) => cueFor(goal) + paragraphs.join(BLOCK_GAP));
  return { request: requestFor(Object.keys(steps), true), answer: [opening, ...told].join(BLOCK_GAP) };
});
