export const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

export const spaced = (name) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_.-]+/g, " ")
    .toLowerCase();

export const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());

export const listed = (items, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(items);

export const slotWords = (service, name) => service.slots.find((slot) => slot.name === name)?.label || spaced(name);

export const jobTitle = (intent) => intent.description || capitalised(spaced(intent.name));

export const when = (at) => new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The browser's own clock, as the API writes a local time. */
export function localTime() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** The filter for one day, such as 2027-03-10, of the browser's own calendar. */
export function during(day) {
  if (!day) return {};
  const [start, end] = [new Date(`${day}T00:00`), new Date(`${day}T00:00`)];
  end.setDate(end.getDate() + 1);
  return { since: start.toISOString(), until: end.toISOString() };
}

export const PERIODS = [
  ["", "Any time"],
  ["1", "Last 24 hours"],
  ["7", "Last 7 days"],
  ["30", "Last 30 days"],
];

export const daysAgo = (days) => days && new Date(Date.now() - days * 86_400_000).toISOString();
