declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's mate, or -1. */
  export default function blossom(edges: readonly [number, number, number][], maxCardinality: boolean): number[];
}
