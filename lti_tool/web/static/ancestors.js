// A hosted page may be nested any number of frames below the course's own window.

export const ancestors = [];
for (let frame = window; frame !== frame.parent; frame = frame.parent) ancestors.push(frame.parent);
