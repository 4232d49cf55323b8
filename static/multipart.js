// A form as one block of bytes. FormData needs a Blob for each file, and sends 2,000 of them seven times as slowly.

// As browsers escape a name in a header.
const quoted = (name) => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;

// Returns a request's body. `fields` maps names to texts, and each of `files` is [name, { path, bytes }].
export function multipart(fields, files = []) {
  const boundary = `misheard-${crypto.getRandomValues(new Uint32Array(4)).join("")}`;
  const part = (header, content) => [
    `--${boundary}\r\nContent-Disposition: form-data; ${header}\r\n\r\n`,
    content,
    "\r\n",
  ];
  const parts = [
    ...Object.entries(fields).flatMap(([name, text]) => part(`name=${quoted(name)}`, text)),
    ...files.flatMap(([name, { path, bytes }]) => part(`name=${quoted(name)}; filename=${quoted(path)}`, bytes)),
  ];
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
}
