/** Tries what a user installs: `npm run shipped -- deb packages`. */
import { runAreas } from "../areas";

runAreas(__filename);
