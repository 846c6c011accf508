// Reads a JSON array of diagrams from standard input. Prints Mermaid's model of each, or null if Mermaid rejects it.
import { json } from "node:stream/consumers";
import { state } from "@mermaid-js/diagram-state";

const models = (await json(process.stdin)).map((text) => {
  const { model, diagnostics } = state.parse(text, { config: {} });
  return diagnostics.some(({ severity }) => severity === "error") ? null : model;
});
console.log(JSON.stringify(models));
