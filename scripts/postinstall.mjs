import { ensureSqliteLoads } from "./sqlite.mjs";

ensureSqliteLoads();
