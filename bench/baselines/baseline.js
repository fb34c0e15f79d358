// The browser's baseline, run as a worker: plain JavaScript on typed arrays, with the linear method,
// reused buffers and no checks at all. It is timed as the page times the solver.

const LIMIT = 200_001;
const values = new Int32Array(LIMIT);
const answer = new Int32Array(LIMIT);
const tableA = new Int32Array(LIMIT);
const tableB = new Int32Array(LIMIT);
const resident = new Uint8Array(LIMIT);
const output = new Uint8Array(8 * LIMIT);
const params = new Int32Array(3);
const pairs = Uint8Array.from({ length: 200 }, (_, i) => 48 + (i % 2 ? (i >> 1) % 10 : Math.floor(i / 20)));

/**
 * @param {Uint8Array} text
 * @param {number} start
 * @param {Int32Array} into
 * @param {number} count
 */
function readNumbers(text, start, into, count) {
  let at = start;
  for (let i = 0; i < count; i++) {
    let value = text[at++] - 48;
    for (let c = text[at++]; c >= 48; c = text[at++]) value = (value * 10 + c - 48) | 0;
    into[i] = value;
  }
  return at;
}

/** @param {number} count */
function write(count) {
  let end = 0;
  for (let i = 0; i < count; i++) {
    let value = answer[i];
    end += value >= 100000 ? 6 : value >= 10000 ? 5 : value >= 1000 ? 4 : value >= 100 ? 3 : value >= 10 ? 2 : 1;
    let at = end;
    while (value >= 10) {
      const rest = (value / 100) | 0;
      const pair = (value - rest * 100) << 1;
      output[--at] = pairs[pair + 1];
      output[--at] = pairs[pair];
      value = rest;
    }
    if (value > 0 || at === end) output[at - 1] = 48 + value;
    output[end++] = 32;
  }
  output[end - 1] = 10;
  return end;
}

function virtualMemory() {
  const [n, m, k] = params;
  resident.fill(0, 0, n + 1);
  let left = m;
  for (let i = k - 1; i >= 0 && left > 0; i--) {
    left -= 1 - resident[values[i]];
    resident[values[i]] = 1;
  }
  for (let page = m; left > 0; page--) {
    left -= 1 - resident[page];
    resident[page] = 1;
  }
  for (let page = 1, count = 0; count < m; page++) {
    answer[count] = page;
    count += resident[page];
  }
  return m;
}

function sport() {
  const [n, m, k] = params;
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const g = gcd(n, k);
  const [blocks, w, last] = [(n / g) | 0, (k / g) | 0, tableA];
  answer.fill(0, 0, m);
  for (let block = -blocks, i = 0; i < n; block++) {
    for (const end = i + g; i < end; i++) last[values[i]] = block;
  }
  for (let block = 0, i = 0; i < n; block++) {
    for (const end = i + g; i < end; i++) {
      const tree = values[i];
      answer[tree - 1] += Math.min(block - last[tree], w);
      last[tree] = block;
    }
  }
  return m;
}

function cuttingOut() {
  const [n, k] = params;
  const [counts, alive] = [tableA.fill(0), tableB];
  for (let i = 0; i < n; i++) counts[values[i]]++;
  let size = 0;
  for (let value = 1; value < LIMIT; value++) {
    alive[size] = counts[value];
    size += (1 - counts[value]) >>> 31;
  }
  let copies = 1;
  for (; ; copies++) {
    let kept = 0;
    let slots = 0;
    for (let i = 0; i < size; i++) {
      const count = alive[i];
      slots += (count / (copies + 1)) | 0;
      alive[kept] = count;
      kept += (copies + 1 - count) >>> 31;
    }
    size = kept;
    if (slots < k) break;
  }
  for (let value = 1, filled = 0; filled < k; value++) {
    for (let left = counts[value]; left >= copies && filled < k; left -= copies) answer[filled++] = value;
  }
  return k;
}

const PROBLEMS = {
  "virtual-memory": { paramCount: 3, countAt: 2, solve: virtualMemory },
  sport: { paramCount: 3, countAt: 0, solve: sport },
  "cutting-out": { paramCount: 2, countAt: 0, solve: cuttingOut },
};

/** @param {() => void} work */
function nanosecondsEach(work) {
  const started = performance.now();
  let repeats = 0;
  do {
    work();
    repeats++;
  } while (performance.now() - started < 50);
  return ((performance.now() - started) * 1e6) / repeats;
}

self.onmessage = ({ data: { problem, text } }) => {
  const { paramCount, countAt, solve } = PROBLEMS[problem];
  const read = () => readNumbers(text, readNumbers(text, 0, params, paramCount), values, params[countAt]);
  read();
  const count = solve();
  const printed = new TextDecoder().decode(output.subarray(0, write(count)));
  self.postMessage({ printed, phases: [read, solve, () => write(count)].map(nanosecondsEach) });
};
