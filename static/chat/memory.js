// What the chat remembers in this browser. Where storage is forbidden, it lasts as long as the page.
const held = new Map();

export function recall(key, otherwise, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(`chat.${key}`)) ?? held.get(key) ?? otherwise;
  } catch {
    return held.get(key) ?? otherwise;
  }
}

export function remember(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(`chat.${key}`, JSON.stringify(value));
  } catch {
    held.set(key, value);
  }
}
