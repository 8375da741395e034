/** The entry point of the process that imports or exports, under Node's `fork` or Electron's `utilityProcess`. */
import { answer, portToParent } from "../../shared/rpc";
import { workCalls, workHandlers } from "./exchange-work";

// If the host goes, what is being written is cleared away, and the process then ends for want of work.
const cancelAll = answer(portToParent(process), workCalls, workHandlers());
process.on("disconnect", cancelAll);
