import { useState } from "react";
import { Field } from "./fields";

const MOST_WORDS = 99_999_999;

/** "80000", "80,000", "80 000", "80k" or "1.5k", with or without "words". Null for none, and undefined for nonsense. */
export function parseTarget(typed: string): number | null | undefined {
  const text = typed
    .replace(/words?/i, "")
    .replace(/\s/g, "")
    .toLowerCase();
  const [, figure, unit] = /^(\d*[.,]?\d+)([km])$/.exec(text) ?? [];
  const isWhole = /^(\d*|\d{1,3}([.,'’]\d{2,3})*[.,'’]\d{3})$/.test(text);
  if (!figure && !isWhole) return undefined;
  const words = figure
    ? Number(figure.replace(",", ".")) * (unit === "k" ? 1e3 : 1e6)
    : Number(text.replace(/\D/g, ""));
  return words > MOST_WORDS ? undefined : Math.round(words) || null;
}

/** A number of words to aim for, or none. It shows what is typed for as long as it has the focus. */
export function TargetField(props: { label: string; value: number | null; onChange: (value: number | null) => void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <Field
      label={props.label}
      placeholder="No target"
      value={typed ?? props.value ?? ""}
      onChange={({ target }) => {
        const words = parseTarget(target.value);
        setTyped(target.value);
        target.setCustomValidity(words === undefined ? "Give a number of words, such as 80,000 or 80k." : "");
        if (words !== undefined) props.onChange(words);
      }}
      onBlur={({ target }) => {
        setTyped(undefined);
        target.setCustomValidity("");
      }}
    />
  );
}
