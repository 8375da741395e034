import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";

interface NoticeProps {
  failure?: boolean;
  action?: { label: string; run: () => unknown };
  children: ReactNode;
}

/** An empty, loading or failed state: one sentence and at most one action, where the content would be. */
export function Notice({ failure, action, children }: NoticeProps) {
  return (
    <div className={failure ? "notice failure" : "notice"} role={failure ? "alert" : "status"}>
      {failure && <TriangleAlert aria-hidden />}
      <p>
        {children}{" "}
        {action && (
          <Button kind="link" onClick={() => action.run()}>
            {action.label}
          </Button>
        )}
      </p>
    </div>
  );
}

export function Meter({ label, done, total }: { label: string; done: number; total: number }) {
  return <progress className="meter" aria-label={label} value={Math.max(0, done)} max={total || 1} />;
}
