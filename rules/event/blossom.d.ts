declare module "edmonds-blossom-fixed" {
  /** The heaviest matching of a graph. Gives each vertex's mate, or -1. */
  export default function blossom(edges: [one: number, other: number, weight: number][], mostPairs?: boolean): number[];
}
