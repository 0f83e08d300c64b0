import { rm } from "node:fs/promises";
import { buildService } from "./build/service.ts";
import { buildSite } from "./build/site.ts";

await rm("dist", { recursive: true, force: true });
await Promise.all([buildSite(), buildService()]);
