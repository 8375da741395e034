import { describe, expect, it } from "vitest";
import { timeErrorsIn } from "../../../../src/main/engine/time";
import { bookOf } from "./book";

const errorsIn = async (...scenes) => timeErrorsIn(await bookOf(...scenes));
const messagesOf = async (...scenes) =>
  (await errorsIn(...scenes)).map(({ message, isSure }) => (isSure ? message : `Doubt: ${message}`));

describe("the arithmetic of time", () => {
  it.each([
    ["It came on Wednesday. Two days later, on {Sunday|Friday}, she opened it.", "should be a Friday"],
    ["They met in January. Two months later, in {September|March}, he proposed.", "but it says “September”"],
    ["The train left at 6:15. Twenty minutes later, at {8:05|6:35}, it stopped.", "should be about 6:35"],
    ["Hugo was born in 1948. In 1970, aged {thirty-five|twenty-two}, Hugo left.", "Hugo should be about 22"],
    ["They married in 1972. By 1980 they had been married {twenty|eight} years.", "should be about 8 years"],
    ["Mina left at seven. The drive took two hours. She arrived at {eight|nine}.", "should be about 9:00"],
    ["Yara sat in Cairo. Ten {minutes|days} later Yara was in Tokyo.", "and 10 minutes later in Tokyo"],
    ["The twins were born in 1975. They turned twenty-one in {1990|1996}.", "twenty-one"],
    ["The siege began on Sunday. On the third day of the siege, a {Friday|Tuesday}, it rained.", "Friday"],
    ["He rang on {31|30} June.", "June has no more than 30 days"],
  ])("catches the first and not the second of: %s", async (text, message) => {
    const [wrong, right] = ["$1", "$2"].map((choice) => text.replace(/\{(.*)\|(.*)\}/, choice));
    expect(await errorsIn(wrong)).toMatchObject([{ isSure: true, message: expect.stringContaining(message) }]);
    expect(await errorsIn(right)).toEqual([]);
  });

  it("points at both words, across scenes", async () => {
    const [{ earlier, later }] = await errorsIn("It rained on Tuesday.", "The next morning, Friday, it stopped.");
    expect([earlier, later].map(({ scene, word }) => [scene.place, word.text])).toEqual([
      [0, "Tuesday"],
      [1, "Friday"],
    ]);
  });

  it.each([
    "It came on Monday. Days went by. The next day, Thursday, she opened it.",
    "On Monday he promised to come on Friday. The next day, Tuesday, he left.",
    "Ana was forty. She was six when her father left. Ten years later, at fifty, she looked for him.",
    "It was July in Melbourne. Three days later the winter rain set in.",
  ])("lets pass: %s", async (text) => expect(await errorsIn(text)).toEqual([]));

  it("only doubts what a character says of their age, and a calendar that is not ours", async () => {
    expect(await messagesOf("Rolf was born in 1950. It was 1966.\n\n“I’m thirty,” said Rolf.")).toEqual([
      "Doubt: Counting from “1950”, Rolf should be about 16 here, but it says “thirty”.",
    ]);
    expect(await messagesOf("They met on Monday, 14 June 2014.")).toEqual([
      "Doubt: 14 June 2014 was a Saturday, not a Monday.",
    ]);
  });

  it("holds a flashback against its own time, and a dream against none", async () => {
    const told = (text, how) => messagesOf("Mara was thirty-four.", { text, ...how }, "Mara was thirty-four.");
    const flashback = { mode: "flashback", when: "twenty years earlier" };
    expect(await told("Mara was fourteen.", flashback)).toEqual([]);
    expect(await told("Mara was thirty.", flashback)).toEqual([expect.stringMatching(/^Counting.*about 14 here/)]);
    expect(await told("Mara was fourteen.", { mode: "flashback" })).toEqual([]);
    expect(await told("Mara was ninety.", { mode: "dream" })).toEqual([]);
  });

  it("finds someone in two scenes that the writer has put at one time", async () => {
    const at = (when, where) => ({ text: "Ana sang.", when, where });
    expect(await messagesOf(at("3 May, 9 pm", "The barn"), at("3 May, 9 pm", "The ship"))).toEqual([
      "Ana is in two scenes at one time: “The barn” and “The ship”.",
    ]);
    expect(await messagesOf(at("3 May, 9 pm", "The barn"), at("4 May, 9 pm", "The ship"))).toEqual([]);
  });
});
