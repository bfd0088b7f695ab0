// The little of Node that node-steps.js uses.

declare module "node:fs" {
  export function readFileSync(path: unknown): Uint8Array;
  export function readFileSync(path: string, encoding: string): string;
}
declare module "node:url" {
  export function pathToFileURL(path: string): URL;
}
declare const process: { argv: string[]; exitCode: number };
