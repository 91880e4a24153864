/** Whole files, to and from the table. They may take minutes, so no request here has a deadline. */

import { request } from "../shell/api.js";
import { text } from "../shell/text.js";

const KEEP_MS = 60_000; // a browser reads the file some time after the click

/** It rejects with a sentence. @param {string} path @param {RequestInit} [options] */
async function call(path, options) {
  const response = await fetch(path, options).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.error ?? text.unreachable);
}

/** A plain link would save a refusal as if it were the file. @param {string} path */
export async function download(path) {
  const response = await call(path);
  const name = response.headers.get("Content-Disposition")?.match(/filename="?([^"]+)/)?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * @param {File} file
 * @param {(fraction: number) => void} onSent
 * @returns {Promise<{games: number, kept_as: string | null}>}
 */
export async function restore(file, onSent) {
  const { upload, piece_bytes: step } = await request("/api/restore", { size: file.size });
  for (let offset = 0; offset < file.size; offset += step) {
    onSent(offset / file.size);
    const piece = { method: "POST", body: file.slice(offset, offset + step) };
    const send = () => call(`/api/restore/${upload}/${offset}`, piece);
    await send().catch(send); // one hiccup of the Wi-Fi should not cost the whole upload
  }
  onSent(1);
  return (await call(`/api/restore/${upload}/finish`, { method: "POST" })).json();
}
