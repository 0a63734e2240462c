// Runs exported models, ONNX or JavaScript, and prints their classes and outputs.
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import * as ort from "onnxruntime-web";

ort.env.wasm.numThreads = 1;

/** Gives two equal rows. Raw cells are divided between numbers and texts. */
function feeds({ Inputs, Cells, Texts }) {
  const numbers = Inputs ?? Cells.filter((_, i) => !Texts[i]).map((cell) => cell ?? NaN);
  const texts = Cells?.filter((_, i) => Texts[i]).map((cell) => cell ?? "") ?? [];
  const tensors = {};
  if (numbers.length) tensors.inputs = new ort.Tensor("float32", [...numbers, ...numbers], [2, numbers.length]);
  if (texts.length) tensors.texts = new ort.Tensor("string", [...texts, ...texts], [2, texts.length]);
  return tensors;
}

async function runONNX({ Path, ...row }) {
  const bytes = readFileSync(Path);
  const session = await ort.InferenceSession.create(bytes);
  const { outputs } = await session.run(feeds(row));
  // The runtime for the web does not show metadata, so the entry is found by its key.
  const text = bytes.toString("utf8", bytes.lastIndexOf("\x07classes\x12") + 10, bytes.lastIndexOf("\x0a\x07columns"));
  return { Classes: JSON.parse(text.slice(0, text.lastIndexOf("]") + 1)), Outputs: [...outputs.data.slice(outputs.dims[1])] };
}

async function runScript({ Path, Inputs, Cells }) {
  const { classes, predict } = await import(Path);
  return { Classes: classes, Outputs: predict(Cells ?? Inputs.map(Math.fround)) };
}

const answers = [];
for (const job of JSON.parse(argv[2])) answers.push(await (job.Path.endsWith(".onnx") ? runONNX : runScript)(job));
console.log(JSON.stringify(answers));
