import { fragmentOf } from "../../common/links.ts";
import type { Connection } from "./connection/connection.ts";

/** The address of a page for the host. It carries the keys where that page would not find them in storage. */
export const hostPage = ({ id, keys }: Connection, path: string, parameter = "match"): string =>
  `${path}?${parameter}=${id}${location.hash || window.top !== window ? fragmentOf(keys) : ""}`;
