/** `npm run eval` runs every area here, and `npm run eval -- reader` one. */
import { runAreas } from "../areas";

runAreas(__filename);
