import { Search } from "lucide-react";
import { Button } from "../controls";

export function SearchButton({ onClick }: { onClick: () => Promise<void> }) {
  return (
    <Button kind="quiet" icon={Search} keys="Mod+K" className="search" onClick={() => void onClick()}>
      Search
    </Button>
  );
}
