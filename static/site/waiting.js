// A table before its match.
import "./drafts.js";

// The socket's frames do not know the viewer's name until they are seated; the top bar does.
function showName() {
  const bar = document.getElementById("my-name");
  const seated = document.getElementById("rename");
  const newcomer = document.getElementById("waiting-name");
  if (bar && seated) bar.textContent = seated.defaultValue;
  if (bar && newcomer && !("guest" in bar.dataset)) newcomer.placeholder = bar.textContent;
}

document.addEventListener("live:after", showName);
showName();
