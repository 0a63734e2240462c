// Runs exported models, ONNX or JavaScript, and prints their classes and outputs.
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import * as ort from "onnxruntime-web";

ort.env.wasm.numThreads = 1;

async function runONNX({ Path, Inputs }) {
  const bytes = readFileSync(Path);
  const session = await ort.InferenceSession.create(bytes);
  const { outputs } = await session.run({ inputs: new ort.Tensor("float32", [...Inputs, ...Inputs], [2, Inputs.length]) });
  // The runtime for the web does not show metadata, so the entry is found by its key.
  const text = bytes.toString("utf8", bytes.lastIndexOf("\x07classes\x12") + 10, bytes.lastIndexOf("\x0a\x07columns"));
  return { Classes: JSON.parse(text.slice(0, text.lastIndexOf("]") + 1)), Outputs: [...outputs.data.slice(outputs.dims[1])] };
}

async function runScript({ Path, Inputs }) {
  const { classes, predict } = await import(Path);
  return { Classes: classes, Outputs: predict(Inputs.map(Math.fround)) };
}

const answers = [];
for (const job of JSON.parse(argv[2])) answers.push(await (job.Path.endsWith(".onnx") ? runONNX : runScript)(job));
console.log(JSON.stringify(answers));
