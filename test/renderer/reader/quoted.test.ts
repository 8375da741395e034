import { expect, it } from "vitest";
import { quoted } from "../../../src/renderer/reader/quoted";

it.each([
  ["Ada left.", "“Ada left.”"],
  ["“Go,” said Ada.", "“Go,” said Ada."],
  ["I am glad!”", "“I am glad!”"],
  ['I am glad!"', "“I am glad!”"],
  ['Ada said, "Go home.', "Ada said, “Go home.”"],
  ['"But I—" she began.', "“But I—” she began."],
  ["‘Go,’ said Ada.", "‘Go,’ said Ada."],
])("shows %s with whole pairs of marks", (sentence, shown) => expect(quoted(sentence)).toBe(shown));
