// Asks the LMS to fit its frame to the page. A page that fills its frame asks for a window's worth.

const page = document.querySelector(".page");
const resize = (height) => parent.postMessage({ subject: "lti.frameResize", height }, "*");
const screenful = Math.max(480, Math.min(720, screen.availHeight - 260));

if (parent !== window) {
  if (page) new ResizeObserver(() => resize(Math.max(document.body.offsetHeight, screenful))).observe(document.body);
  else resize(screenful);
}
