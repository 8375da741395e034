/** `npm run bench` runs every area here, and `npm run bench -- writer` one. */
import { runAreas } from "../areas";

runAreas(__filename);
