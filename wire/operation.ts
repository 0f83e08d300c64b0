import type { GenericSchema } from "valibot";

/** One route under /api, for the OpenAPI document. A list of media types stands for a body that is not JSON. */
export interface Operation {
  summary: string;
  query?: Record<string, string>;
  body?: GenericSchema | string[];
  /** By status. Errors are added to every operation. */
  answers: Record<number, GenericSchema | string[] | null>;
}
