// The boxes: dropping files and folders on them, and adding and removing systems.
"use strict";

(() => {
  const form = document.getElementById("inputs");
  const boxes = form.querySelector(".boxes");
  const RECORDING = /\.(wav|flac|mp3|m4a|ogg|opus|mp4|webm|sph)$/i;
  let made = boxes.children.length;

  // A file's name carries its folders, because the server names systems after them.
  function withPath(file, path) {
    // A recording stays in the browser. Its first bytes are enough for the server to say what it is.
    return new File([RECORDING.test(path) ? file.slice(0, 12) : file], path);
  }

  async function filesUnder(entry) {
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
      return [withPath(file, entry.fullPath.slice(1))];
    }
    const reader = entry.createReader();
    const files = [];
    // A reader gives a folder's entries a hundred at a time.
    for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
      files.push(...(await Promise.all(batch.map(filesUnder))).flat());
    }
    return files;
  }

  const inputOf = (box) => box.querySelector("input[type=file][name]");
  const folderOf = (file) => (file.name.includes("/") ? file.name.split("/")[0] : "");

  function setFiles(box, files) {
    const transfer = new DataTransfer();
    files.forEach((file) => transfer.items.add(file));
    inputOf(box).files = transfer.files;
    const names = [...new Set(files.map((file) => (folderOf(file) ? `${folderOf(file)}/` : file.name)))];
    box.querySelector(".chosen strong").textContent = files.length === 1 ? "1 file" : `${files.length.toLocaleString("en")} files`;
    box.querySelector(".chosen p").textContent = names.slice(0, 8).join(", ") + (names.length > 8 ? ", …" : "");
    box.querySelector(".chosen").hidden = !files.length;
    box.querySelector("textarea").hidden = files.length > 0;
    announceChange(form);
  }

  // A folder is a system, and a picker takes one at a time. So another folder joins those in the box.
  function receive(box, files) {
    const folders = new Set(files.map(folderOf));
    const joins = box.querySelector(".system-name")?.value === "" && !folders.has("");
    const kept = joins ? [...inputOf(box).files].filter((file) => folderOf(file) && !folders.has(folderOf(file))) : [];
    // A browser lists a folder in any order, and the same files must give the same result.
    setFiles(box, [...kept, ...files.sort((a, b) => (a.name < b.name ? -1 : 1))]);
  }

  function addBox() {
    const box = boxes.lastElementChild.cloneNode(true);
    const [old, name] = [box.dataset.name, `hypothesis-${++made}`];
    box.dataset.name = box.querySelector("textarea").id = box.querySelector("label").htmlFor = name;
    for (const field of box.querySelectorAll("[name]")) {
      field.name = field.name.replace(old, name);
      field.value = "";
    }
    boxes.append(box);
    setFiles(box, []);
    box.querySelector("textarea").focus();
  }

  form.addEventListener("click", (event) => {
    const box = event.target.closest(".box");
    if (event.target.matches(".add")) {
      event.preventDefault();
      addBox();
    } else if (event.target.matches(".remove")) {
      box.remove();
      announceChange(form);
    } else if (event.target.matches(".clear")) {
      setFiles(box, []);
    }
    form.querySelector(".add").hidden = boxes.children.length > Number(form.dataset.mostSystems);
  });

  form.addEventListener("change", ({ target }) => {
    if (target.type !== "file") return;
    // Cancelling the picker can empty it, and the box must show that.
    if (target.name || target.files.length) {
      receive(target.closest(".box"), [...target.files].map((file) => withPath(file, file.webkitRelativePath || file.name)));
      if (!target.name) target.value = "";
    }
  });

  const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
  const highlight = (over) => [...boxes.children].forEach((box) => box.classList.toggle("over", box === over));

  // On the whole document, since a near miss would otherwise open the file and lose the page.
  document.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    highlight(event.target.closest?.(".box"));
  });
  document.addEventListener("dragleave", () => highlight(null));
  document.addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    highlight(null);
    const box = event.target.closest?.(".box");
    if (!box) return showFailure("That missed the boxes: drop it on Reference or on Transcript.", "aside");
    const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesUnder(entry) : [withPath(file, file.name)];
    });
    try {
      const files = (await Promise.all(dropped)).flat();
      if (files.length) receive(box, files);
      else showFailure("That folder is empty: drop one that holds transcripts.");
    } catch {
      showFailure("The browser could not read those files: try choosing them instead.");
    }
  });

  // A browser will not send a file that was saved again after it was chosen, and reports only that the request failed.
  document.addEventListener("htmx:error", () => {
    for (const file of [...boxes.children].flatMap((box) => [...inputOf(box).files])) {
      file.slice(0, 1).arrayBuffer().catch(() => showFailure(`“${file.name}” has changed or moved since you chose it: drop it again.`));
    }
  });

  // A server that refuses an upload part-way looks to the browser like no server at all.
  form.addEventListener("htmx:config:request", (event) => {
    const size = [...new FormData(form).values()].reduce((sum, value) => sum + (value.size ?? value.length), 0);
    const most = Number(form.dataset.mostBytes);
    if (size > most) {
      event.preventDefault();
      showFailure(`This is past the limit of ${most.toLocaleString("en")} bytes in one request: use “misheard score” on the command line, or raise MISHEARD_MAX_REQUEST_BYTES.`);
    }
  });
})();
