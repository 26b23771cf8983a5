// Writes an iCalendar file (RFC 5545) that holds one all-day event.

const MAX_LINE_BYTES = 75;
const encoder = new TextEncoder();

const escaped = (text) =>
  text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n").replace(/[\0-\x1f\x7f]/g, " ");

/** The limit is in bytes, and a fold must not fall inside a character. */
function folded(line) {
  const pieces = [""];
  for (const character of line) {
    if (encoder.encode(pieces.at(-1) + character).length > MAX_LINE_BYTES) pieces.push(" ");
    pieces[pieces.length - 1] += character;
  }
  return pieces.join("\r\n");
}

const compact = (moment) => moment.toISOString().replace(/[-:]|\.\d+/g, "");

/** By the learner's own calendar, which may be a day away from UTC. */
function dayAfter(now, days) {
  return compact(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days))).slice(0, 8);
}

export function calendarFile({ title, description, inDays }) {
  const now = new Date();
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Greenroom//Practice reminder//EN",
    "BEGIN:VEVENT",
    `UID:${crypto.randomUUID()}`,
    `DTSTAMP:${compact(now)}`,
    `DTSTART;VALUE=DATE:${dayAfter(now, inDays)}`,
    `DTEND;VALUE=DATE:${dayAfter(now, inDays + 1)}`,
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(description)}`,
    "TRANSP:TRANSPARENT",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return new Blob(lines.map((line) => `${folded(line)}\r\n`), { type: "text/calendar;charset=utf-8" });
}
