import { checkForCloudflare, readSettings } from "./settings.ts";

checkForCloudflare(readSettings("."));
