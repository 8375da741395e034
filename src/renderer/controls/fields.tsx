import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface Choice<Value extends string> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

function UnderLabel({ id, label, hint, children }: Labelled & { id: string; children: ReactNode }) {
  return (
    <div className="stack tight">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      {children}
      {hint && (
        <p id={`${id}-hint`} className="caption">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  const id = useId();
  return (
    <UnderLabel id={id} label={label} hint={hint}>
      <input id={id} className="input" aria-describedby={hint ? `${id}-hint` : undefined} {...input} />
    </UnderLabel>
  );
}

/** A field for sentences, as tall as they need. Its label is read out but not shown. */
export function TextArea({ label, value, ...rest }: { label: string; value: string } & ComponentProps<"textarea">) {
  return (
    <div className={`text-area ${rest.className ?? "input"}`} data-text={value || rest.placeholder}>
      <textarea rows={1} spellCheck={false} aria-label={label} value={value} {...rest} className="" />
    </div>
  );
}

export function Select<Value extends string>({ label, value, options, onChange }: Choice<Value>) {
  const id = useId();
  return (
    <UnderLabel id={id} label={label}>
      <select id={id} className="input" value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </UnderLabel>
  );
}

/** A few choices side by side. Its label is read out but not shown. */
export function Segmented<Value extends string>({ label, value, options, onChange }: Choice<Value>) {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}

export function Checkbox(props: { label: ReactNode; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label className="checkbox row">
      <input type="checkbox" checked={props.checked} onChange={({ target }) => props.onChange(target.checked)} />
      {props.label}
    </label>
  );
}
