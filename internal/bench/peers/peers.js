// Trains the browser peers on the same jobs as Glassnet. Each call returns samples a second, or seconds.

/** The peers' scripts leave these behind, and come with no types. */
const page = /** @type {{ convnetjs: any, tf: any }} */ (/** @type {unknown} */ (globalThis));

/** @typedef {{ inputs: Float32Array, labels: Float32Array, width: number }} Points */

/** @type {Record<string, Points>} */
const sets = {};
/** The bytes before the data, in the two kinds of IDX file. */
const imagesHeader = 16;
const labelsHeader = 8;

/** @param {string} name */
async function unzip(name) {
  const response = await fetch(`/digits/${name}-ubyte.gz`);
  return new Uint8Array(await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** @param {string} path */
function loadScript(path) {
  const script = document.createElement("script");
  script.src = `/peers/node_modules/${path}`;
  document.head.append(script);
  return new Promise((resolve) => { script.onload = resolve; });
}

export async function prepare() {
  await loadScript("convnetjs/build/convnet.js");
  await loadScript("@tensorflow/tfjs/dist/tf.min.js");
  await loadScript("@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js");
  page.tf.wasm.setWasmPaths("/peers/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
  await page.tf.setBackend("wasm");
  for (const half of ["train", "t10k"]) {
    const pixels = (await unzip(`${half}-images-idx3`)).subarray(imagesHeader);
    const labels = (await unzip(`${half}-labels-idx1`)).subarray(labelsHeader);
    const inputs = Float32Array.from(pixels, (pixel) => pixel / 255);
    sets[half] = { inputs, labels: Float32Array.from(labels), width: 784 };
  }
  const inputs = Float32Array.from({ length: 1000 }, () => 4 * Math.random() - 2);
  const labels = Float32Array.from({ length: 500 }, (_, i) => Math.sign(1.3 - Math.hypot(inputs[2 * i], inputs[2 * i + 1])));
  sets.plane = { inputs, labels, width: 2 };
}

/**
 * Calls train, which returns how many samples it took, for a second after a warm-up.
 * @param {() => number} train
 */
function rate(train) {
  let result = 0;
  for (const milliseconds of [300, 1000]) {
    const start = performance.now();
    let samples = 0;
    while (performance.now() - start < milliseconds) samples += train();
    result = 1000 * samples / (performance.now() - start);
  }
  return result;
}

/**
 * @param {number[]} hidden
 * @param {boolean} digits
 */
export function convnet(hidden, digits) {
  const { convnetjs } = page;
  const { inputs, labels, width } = digits ? sets.train : sets.plane;
  const net = new convnetjs.Net();
  net.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: width },
    ...hidden.map((neurons) => ({ type: "fc", num_neurons: neurons, activation: "tanh" })),
    digits ? { type: "softmax", num_classes: 10 } : { type: "regression", num_neurons: 1 },
  ]);
  const trainer = new convnetjs.Trainer(net, { method: "sgd", learning_rate: 0.03, momentum: 0, batch_size: 10 });
  const points = Array.from({ length: 500 }, (_, i) => new convnetjs.Vol([...inputs.subarray(i * width, (i + 1) * width)]));
  const targets = points.map((_, i) => (digits ? labels[i] : [labels[i]]));
  return rate(() => {
    points.forEach((point, i) => trainer.train(point, targets[i]));
    return points.length;
  });
}

/**
 * Returns a network of one hidden layer, in core operations, which are quicker than the layers API.
 * @param {number} neurons
 * @param {"tanh" | "relu"} activation
 * @param {any} optimizer
 * @param {number} batch
 */
function tensorflowNetwork(neurons, activation, optimizer, batch) {
  const { tf } = page;
  const gain = activation === "relu" ? 2 : 1;
  const shapes = [[784, neurons], [neurons, 10]];
  const weights = shapes.map(([from, to]) => tf.variable(tf.randomNormal([from, to], 0, Math.sqrt(gain / from))));
  const biases = shapes.map(([, to]) => tf.variable(tf.zeros([to])));
  /** @param {any} x */
  const sums = (x) => tf[activation](x.matMul(weights[0]).add(biases[0])).matMul(weights[1]).add(biases[1]);
  const { inputs, labels } = sets.train;
  let at = 0;
  return {
    step() {
      if (at + batch > labels.length) at = 0;
      tf.tidy(() => {
        const x = tf.tensor2d(inputs.subarray(at * 784, (at + batch) * 784), [batch, 784]);
        const targets = tf.oneHot(tf.tensor1d(Int32Array.from(labels.subarray(at, at + batch)), "int32"), 10);
        optimizer.minimize(() => tf.losses.softmaxCrossEntropy(targets, sums(x)));
      });
      at += batch;
      return batch;
    },
    accuracy() {
      const answers = tf.tidy(() => sums(tf.tensor2d(sets.t10k.inputs, [10_000, 784])).argMax(1).dataSync());
      return sets.t10k.labels.filter((label, i) => label === answers[i]).length / 10_000;
    },
    dispose: () => tf.dispose([weights, biases, optimizer]),
  };
}

/** @param {number} neurons */
export function tensorflow(neurons) {
  const network = tensorflowNetwork(neurons, "tanh", page.tf.train.sgd(0.03), 10);
  const result = rate(network.step);
  network.dispose();
  return result;
}

/**
 * Returns the seconds for one epoch of Glassnet's quick recipe and a test, whatever accuracy that gives.
 * @param {number} neurons
 * @param {number} batch
 * @param {number} firstRate
 */
export function tensorflowQuick(neurons, batch, firstRate) {
  const optimizer = page.tf.train.adam(firstRate);
  const network = tensorflowNetwork(neurons, "relu", optimizer, batch);
  const images = sets.train.labels.length;
  const start = performance.now();
  for (let samples = 0; samples + batch <= images; samples += network.step()) {
    optimizer.learningRate = firstRate * (0.01 + 0.99 * (1 + Math.cos(Math.PI * samples / images)) / 2);
  }
  const accuracy = network.accuracy();
  const seconds = (performance.now() - start) / 1000;
  network.dispose();
  if (accuracy < 0.96) throw new Error(`TensorFlow.js reached only ${accuracy}, so it follows another recipe`);
  return seconds;
}
