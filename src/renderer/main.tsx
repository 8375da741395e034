import "./styles";
import { createRoot } from "react-dom/client";
import { Overlays } from "./controls";

createRoot(document.getElementById("root")!).render(<Overlays />);
