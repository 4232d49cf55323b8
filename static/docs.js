// The API's docs: Swagger UI, in the page's colours, with a form for files that works as it stands.
"use strict";

{
  const docs = document.getElementById("api-docs");
  const EXAMPLE = "id,reference,north,south\nu1,Lock the side gate.,lock the side gate,lock the wide gate\n";

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
  dark.addEventListener("change", followScheme);
  followScheme();

  // A schema cannot hold a file as its example, so the first chooser is given one, where its name can be seen.
  const offered = new WeakSet();
  function offerExample() {
    const row = docs.querySelector('[data-property-name="hypothesis"]');
    const chooser = row?.querySelector("input[type=file]:enabled");
    if (!chooser || offered.has(row)) return;
    offered.add(row);
    const example = new DataTransfer();
    example.items.add(new File([EXAMPLE], "example.csv", { type: "text/csv" }));
    chooser.files = example.files;
    chooser.dispatchEvent(new Event("change", { bubbles: true }));
  }
  new MutationObserver(offerExample).observe(docs, { subtree: true, childList: true, attributeFilter: ["disabled"] });

  // Swagger UI sends every field, and an empty `include` would ask for no sections.
  function withoutEmptyFields(request) {
    if (request.body instanceof FormData) {
      for (const name of new Set(request.body.keys())) {
        if (request.body.getAll(name).every((value) => value === "")) request.body.delete(name);
      }
    }
    return request;
  }

  SwaggerUIBundle({
    url: docs.dataset.url,
    domNode: docs,
    validatorUrl: null,
    defaultModelsExpandDepth: 0,
    syntaxHighlight: false,
    requestInterceptor: withoutEmptyFields,
  });
}
