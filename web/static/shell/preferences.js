/** Small choices that this browser keeps. Where storage is blocked, they last until a reload. */

/** @type {Map<string, string>} */
const session = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return session.get(name) ?? localStorage.getItem(`tabletop.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  session.set(name, value);
  try {
    localStorage.setItem(`tabletop.${name}`, value);
  } catch {
    // The copy in `session` will do.
  }
}
