import type { JSX } from "preact";
import { Outbox as Requests } from "../../match/Outbox.tsx";
import type { Table } from "../table.ts";

export const Outbox = ({ table }: { table: Table }): JSX.Element => <Requests match={table.match} />;
