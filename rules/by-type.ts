import * as v from "valibot";

type Option = v.VariantOptions<"type">[number] & { entries: { type: { literal: string } } };

/** `v.variant` on `type`, which goes straight to the right option instead of trying each in turn. */
export function byType<const Options extends Option[]>(
  options: Options,
  message?: string,
): v.GenericSchema<unknown, v.InferOutput<Options[number]>> {
  const known = new Map<unknown, Options[number]>(options.map((option) => [option.entries.type.literal, option]));
  const unknown = v.variant("type", options, message);
  return v.lazy((input) => known.get((input as { type?: unknown } | undefined)?.type) ?? unknown);
}
