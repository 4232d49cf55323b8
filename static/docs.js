"use strict";

const docs = document.getElementById("api-docs");
SwaggerUIBundle({ url: docs.dataset.url, domNode: docs, validatorUrl: null, defaultModelsExpandDepth: 0 });
