// What the simulation's scripts share.
export const byId = (id) => document.getElementById(id);
export const { words, widgetUrl } = JSON.parse(byId("simulation").textContent);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const status = (key) => byId("statuses").content.querySelector(`[data-status=${key}]`).cloneNode(true);
