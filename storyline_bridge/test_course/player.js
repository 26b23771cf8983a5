// As much of a Storyline player as the bridge can see, with the same habits.
"use strict";

const variables = new Map();

const player = {
  GetVar: (name) => variables.get(name) ?? null,

  /** Ignores an undeclared name, converts only numbers, and fires triggers only on a change. */
  SetVar(name, given) {
    if (!variables.has(name)) return;
    const value = typeof variables.get(name) === "number" ? parseFloat(given) : given;
    if (value === variables.get(name)) return;
    variables.set(name, value);
    dispatchEvent(new CustomEvent("variable", { detail: { name, value } }));
  },
};

window.GetPlayer = () => player;
