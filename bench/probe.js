// Runs in the page before its own scripts, and measures it from outside. Each function of
// window.probe returns a list of figures.
(() => {
  const $ = (id) => document.getElementById(id);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

  /** @param {() => unknown} condition */
  function until(condition) {
    return new Promise((resolve) => {
      const look = () => {
        if (!condition()) return;
        observer.disconnect();
        resolve();
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      look();
    });
  }

  const firstAnswer = until(() => $("answer")?.textContent).then(painted);
  const isTimed = () => $("timings")?.dataset.write;

  /** @param {string} code */
  function setCode(code) {
    $("code").value = code;
    $("code").dispatchEvent(new Event("input")); // for the release that is measured beside this build
  }

  let longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });

  let workerBytes = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        workerBytes = data[2];
      });
    }
  };

  // An observer that saw nothing would pass for a page that never blocks.
  async function proveLongTasksAreSeen() {
    await pause(0);
    for (const end = performance.now() + 60; performance.now() < end; );
    await pause(200);
    if (longTasks.length === 0) throw new Error("long tasks are not reported");
    longTasks = [];
  }

  let toAnswer;
  let baseline;

  window.probe = {
    async preparePaste(text, answerStart) {
      await firstAnswer;
      $("sample-1").click();
      await pause(50);
      await until(isTimed);
      await navigator.clipboard.writeText(text);
      $("input").focus();
      $("input").select();
      await proveLongTasksAreSeen();
      toAnswer = new Promise((resolve) => addEventListener("paste", resolve, { capture: true, once: true })).then(
        async (event) => {
          await until(() => $("answer").textContent.startsWith(answerStart));
          return (await painted()) - event.timeStamp;
        },
      );
      return [];
    },

    async pasted() {
      const ms = await toAnswer;
      await pause(50);
      await until(isTimed);
      return [
        ms,
        Math.max(0, ...longTasks),
        ...["read", "solve", "write"].map((phase) => Number($("timings").dataset[phase])),
      ];
    },

    /** @param {string} html */
    async prepareStatement(html) {
      await until(() => document.title.includes("·"));
      const parts = { "text/html": html, "text/plain": html };
      const blobs = Object.entries(parts).map(([type, text]) => [type, new Blob([text], { type })]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      $("statement-text").focus();
      await pause(2000);
      const title = $("title").value;
      toAnswer = new Promise((resolve) => addEventListener("paste", resolve, { capture: true, once: true })).then(
        async (event) => {
          await until(() => $("title").value !== title && $("statement-status").textContent.includes("Read, with"));
          return (await painted()) - event.timeStamp;
        },
      );
      return [];
    },

    async statementRead() {
      return [await toAnswer];
    },

    async baseline(problem, input, answer) {
      baseline ??= new Worker("baseline.js");
      baseline.postMessage({ problem, text: new TextEncoder().encode(input) });
      const { data } = await new Promise((resolve) => baseline.addEventListener("message", resolve, { once: true }));
      if (data.printed !== answer) throw new Error("the baseline is wrong");
      return data.phases;
    },

    async seek() {
      const times = [];
      for (const share of [1, 0.1, 0.9, 0.5, 0, 0.99, 0.3]) {
        const [step, started] = [Math.floor($("step").max * share), performance.now()];
        $("step").value = step;
        $("step").dispatchEvent(new Event("input"));
        await until(() => $("position").textContent.startsWith(`Step ${step} `));
        times.push((await painted()) - started);
      }
      return times;
    },

    async solveOften(text, runs) {
      const mebibytes = [];
      for (let run = 0; run < runs; run++) {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        $("input").dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        await until(() => !$("answer").textContent);
        await until(() => $("answer").textContent);
        mebibytes.push(workerBytes / 2 ** 20);
      }
      return mebibytes;
    },

    async firstVisit() {
      const answering = await firstAnswer;
      await navigator.serviceWorker?.ready;
      return [performance.getEntriesByName("first-contentful-paint")[0].startTime, answering];
    },

    async judge(language, code) {
      await firstAnswer;
      $("tab-judge").click();
      $("language").value = language;
      $("language").dispatchEvent(new Event("change"));
      const times = [];
      for (const [button, ending, success] of [
        ["run", "", "finished"],
        ["run", "\n", "finished"],
        ["judge", "\n", "No failure"],
      ]) {
        setCode(code + ending);
        const started = performance.now();
        $(button).click();
        await pause(20);
        await until(() => $("stop").disabled);
        if (!$("findings").textContent.includes(success)) throw new Error($("findings").textContent);
        times.push(performance.now() - started);
      }
      return times;
    },

    async findBug(code) {
      await firstAnswer;
      $("tab-judge").click();
      await pause(1000);
      const started = performance.now();
      setCode(code);
      $("judge").click();
      await until(() => !$("stop").disabled);
      let [downloaded, wasDownloading] = [started, false];
      await until(() => {
        if (wasDownloading) downloaded = performance.now();
        wasDownloading = $("judge-status").textContent.startsWith("Downloading");
        return $("counterexample") || $("stop").disabled;
      });
      if (!$("counterexample")) throw new Error($("findings").textContent);
      const shown = await painted();
      $("stop").click();
      return [shown - started, shown - downloaded];
    },

    async prepareDialogue(code, interactor, input) {
      await until(() => document.title.includes("·"));
      $("tab-judge").click();
      const format = `n\n1 <= n <= ${input}`;
      for (const [id, text] of Object.entries({ format, interactor, input, code })) $(id).value = text;
      await until(() => $("format-tests")?.querySelector("pre"));
      // The checked build would hold the dialogue a second time.
      if ($("checks").checked) $("checks").click();
      return [];
    },

    async runAgain() {
      await pause(500);
      const started = performance.now();
      $("run").click();
      await until(() => !$("stop").disabled);
      await until(() => $("stop").disabled);
      if ($("findings").dataset.verdict !== "ok") throw new Error($("findings").textContent);
      return [performance.now() - started];
    },

    async smallTests(format, code) {
      await until(() => document.title.includes("·"));
      $("tab-judge").click();
      for (const [id, text] of Object.entries({ format, reference: code, code })) $(id).value = text;
      await until(() => $("format-tests")?.querySelector("pre"));
      $("judge").click();
      const count = () => Number(/^Random tests: (\d+)/.exec($("judge-status").textContent)?.[1]);
      await until(count);
      const [before, started] = [count(), performance.now()];
      await pause(8000);
      const rate = (count() - before) / ((performance.now() - started) / 1000);
      if (!rate) throw new Error($("judge-status").textContent);
      return [rate];
    },
  };
})();
