// Ends dynamic registration, in the frame or the window that the LMS opened for it.

const lms = opener ?? (parent === window ? null : parent);
const button = document.getElementById("close");
button.hidden = !lms;
button.addEventListener("click", () => lms.postMessage({ subject: "org.imsglobal.lti.close" }, "*"));
