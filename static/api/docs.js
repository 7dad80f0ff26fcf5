const domNode = document.getElementById("docs");

// With no validator address, Swagger UI asks nothing of any other host.
window.SwaggerUIBundle({ domNode, url: domNode.dataset.description, validatorUrl: null, deepLinking: true });
