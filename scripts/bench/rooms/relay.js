// The embedded relay in a process of its own. It answers any message with the memory that it holds.
import { DIST } from "../../lib/builds.js";
import { serve } from "../../lib/server.js";

const server = await serve(DIST);
process.on("message", () => process.send?.(process.memoryUsage.rss()));
process.on("disconnect", () => process.exit());
process.send?.(server.relayUrl);
