// Requests to the desk's server. One that fails throws a Refusal, whose message is for the teacher.
import { language, t } from './words.js';

export const OUT_OF_DATE = 409;

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} route @param {Record<string, string>} [query] */
export const addressOf = (route, query) => `${route}?${new URLSearchParams({ lang: language(), ...query })}`;

/** @param {string} route @param {Record<string, string>} [query] @param {BodyInit} [body] */
export async function request(route, query, body) {
  const response = await fetch(addressOf(route, query), body ? { method: 'POST', body } : {}).catch(() => {
    throw new Refusal(t("The desk is closed. Run 'recreo marks' again, and open its new link."), 0);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ message: response.statusText }));
  throw new Refusal(refusal.message, response.status);
}

/** @param {string} route @param {Record<string, string>} [query] @param {BodyInit} [body] */
export const ask = async (route, query, body) => (await request(route, query, body)).json();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
