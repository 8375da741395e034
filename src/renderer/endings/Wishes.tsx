import { RefreshCw } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { type Mood, MOODS } from "../../shared/endings";
import { Button, capitalised, Segmented } from "../controls";

const MOOD_OPTIONS = (["any", ...MOODS] as const).map((value) => ({ value, label: capitalised(value) }));

interface WishesProps {
  mood: Mood | undefined;
  soThat: string;
  isWriting: boolean;
  /** Of the button that proposes. */
  label?: string;
  onMood: (mood: Mood | undefined) => void;
  onType: (soThat: string) => void;
  onPropose: () => void;
  onStop: () => void;
}

/** How an ending should feel and what it must bring about, and the way to ask for some. */
export function Wishes({ mood, soThat, isWriting, label = "Propose more", ...on }: WishesProps) {
  const onKey = useEffectEvent(({ key }: KeyboardEvent) => key === "Escape" && on.onStop());
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <form className="panel-foot stack wishes" onSubmit={(event) => (event.preventDefault(), on.onPropose())}>
      <Segmented
        label="Mood"
        value={mood ?? "any"}
        options={MOOD_OPTIONS}
        onChange={(value) => on.onMood(value === "any" ? undefined : value)}
      />
      <input
        className="input"
        aria-label="End so that"
        placeholder="End so that…"
        value={soThat}
        onChange={({ target }) => on.onType(target.value)}
      />
      {isWriting ? (
        <Button keys="Escape" onClick={on.onStop}>
          Stop
        </Button>
      ) : (
        <Button icon={RefreshCw} keys="Mod+Enter" onClick={on.onPropose}>
          {label}
        </Button>
      )}
    </form>
  );
}
