/** Harper, set for fiction. It blocks its thread, so the page runs it in a worker. */
import { Dialect, type Lint, LocalLinter, SuggestionKind } from "harper.js";
import { slimBinary } from "harper.js/slimBinary";
import type { Spelling } from "../../../shared/calls/language";
import { curlQuotes, quotationsIn } from "../../../shared/quotes";
import { looksPast } from "../inflection";
import type { Rule, Slip } from "./calls";
import { suitsFiction } from "./defaults";

const DIALECTS = { "en-US": Dialect.American, "en-GB": Dialect.British };
/** Spelling has its own checker, which knows the cast and the project's dictionary. */
const SPELLING_RULE = "SpellCheck";
const MOST_CORRECTIONS = 4;
/** How many characters on either side of a slip tell it from others of its rule. */
const CONTEXT = 16;

/** Harper sets words in backticks. */
const plainly = (message: string) => message.replace(/`([^`]*)`/g, "“$1”");

/** Where a rule mistakes the ordinary grammar of a story: "she had had", "he flung", "“Go!” she said". */
function isSound(rule: string, words: string, before: string): boolean {
  if (rule === "RepeatedWords") return /^(had|that)\s/i.test(words);
  if (rule === "PronounVerbAgreement") return looksPast(words);
  return rule === "SentenceCapitalization" && /([!?…]|\.\.\.)[”’"']?\s+$/.test(before);
}

function slipOf(paragraph: string, rule: string, lint: Lint): Omit<Slip, "isInSpeech"> {
  const { start, end } = lint.span();
  const words = paragraph.slice(start, end);
  const corrections = lint.suggestions().map((suggestion) => {
    const text = (suggestion.kind() === SuggestionKind.InsertAfter ? words : "") + suggestion.get_replacement_text();
    return words.includes("'") ? text : curlQuotes(text);
  });
  return {
    ...{ start, end, rule, message: plainly(lint.message()) },
    corrections: [...new Set(corrections)].slice(0, MOST_CORRECTIONS),
    key: `${rule}|${paragraph.slice(Math.max(0, start - CONTEXT), end + CONTEXT)}`,
  };
}

export function createLinter() {
  const harper = new LocalLinter({ binary: slimBinary });

  async function rules(): Promise<Rule[]> {
    const [{ settings }, descriptions, defaults] = await Promise.all([
      harper.getStructuredLintConfig(),
      harper.getLintDescriptions(),
      harper.getDefaultLintConfig(),
    ]);
    const groups = settings.flatMap((setting) => ("Group" in setting ? [setting.Group] : []));
    return groups.flatMap(({ label: group, child }) =>
      child.settings
        .flatMap((one) => ("Bool" in one ? [one.Bool.name] : "OneOfMany" in one ? one.OneOfMany.names : []))
        .filter((name) => name !== SPELLING_RULE)
        .map((name) => ({
          ...{ name, group, description: plainly(descriptions[name] ?? "") },
          isOnByDefault: defaults[name] === true && suitsFiction(name, group),
        })),
    );
  }

  async function configure(spelling: Spelling, chosen: Record<string, boolean>): Promise<void> {
    await harper.setDialect(DIALECTS[spelling]);
    const states = (await rules()).map(({ name, isOnByDefault }) => [name, chosen[name] ?? isOnByDefault] as const);
    await harper.setLintConfig({ ...Object.fromEntries(states), [SPELLING_RULE]: false });
  }

  async function check(paragraph: string): Promise<Slip[]> {
    const byRule = await harper.organizedLints(paragraph, { language: "plaintext" });
    const speeches = quotationsIn(paragraph);
    return Object.entries(byRule)
      .flatMap(([rule, lints]) => lints.map((lint) => slipOf(paragraph, rule, lint)))
      .filter(({ rule, start, end }) => !isSound(rule, paragraph.slice(start, end), paragraph.slice(0, start)))
      .map((slip) => ({ ...slip, isInSpeech: speeches.some(({ start, end }) => start < slip.end && slip.start < end) }))
      .sort((a, b) => a.start - b.start);
  }

  return { rules, configure, check };
}
