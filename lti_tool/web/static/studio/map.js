// A map that is wider than the screen opens at its start.
const map = document.querySelector(".map");
const start = map.querySelector(".start").getBoundingClientRect();
map.scrollLeft = start.left + start.width / 2 - map.getBoundingClientRect().left - map.clientWidth / 2;
