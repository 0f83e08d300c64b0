import { lazy } from "../../shell/lazy.tsx";
import type { MapProps } from "./TerritoryMap.tsx";

/** Leaflet is downloaded only when a map is first shown. */
export const LazyMap = lazy<MapProps>(async () => (await import("./TerritoryMap.tsx")).TerritoryMap);
