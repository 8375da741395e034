import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { describeKeys, Keys } from "./Keys";

interface ButtonProps extends ComponentProps<"button"> {
  kind?: "plain" | "primary" | "quiet" | "link";
  icon?: LucideIcon;
  /** A shortcut to show, such as "Mod+N". */
  keys?: string;
}

export function Button({ kind = "plain", icon: Icon, keys, className = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${kind} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
      {keys && <Keys keys={keys} />}
    </button>
  );
}

export function IconButton({ label, keys, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  const title = keys ? `${label} (${describeKeys(keys)})` : label;
  return <Button kind="quiet" className="icon" aria-label={label} title={title} {...rest} />;
}
