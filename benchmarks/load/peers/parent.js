import { createInterface } from "node:readline";

export const LOOPBACK = "127.0.0.1";

/** Prints the port, collects garbage at each line of input, and ends when the input does. */
export function heedParent(server) {
  console.log(String(server.address().port));
  createInterface({ input: process.stdin })
    .on("line", () => {
      globalThis.gc();
      console.log("collected");
    })
    .on("close", () => process.exit());
}
