import { cleanup, configure, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { expect, onTestFinished } from 'vitest';
import { AdminApp } from '../app/AdminApp';
import { connectTo } from './providers';

declare const jsdom;

// Each try of a wait would otherwise print the whole page into its error.
configure({ asyncUtilTimeout: 20_000, getElementError: (message) => new Error(message) });
// jsdom draws nothing, but would parse each of MUI's styles and apply them all at every `getComputedStyle`.
const appendToHead = document.head.insertBefore.bind(document.head);
document.head.insertBefore = (node, next) => (node.dataset?.emotion ? node : appendToHead(node, next));

/** Signs this jsdom page in to a real server. Returns the list to which each call is added. */
export function signInTo(server, client = server.admin) {
  // jsdom has no layout, and so nothing to scroll.
  Element.prototype.scrollTo = Element.prototype.scrollIntoView = window.scrollTo = () => {};
  jsdom.reconfigure({ url: server.url });
  localStorage.setItem('token', client.token);
  onTestFinished(() => {
    cleanup();
    localStorage.clear();
  });
  return connectTo(server);
}

/** Draws the whole admin at a path under /admin. */
export function openAdmin(server, path, client = server.admin) {
  const calls = signInTo(server, client);
  const element = <AdminApp notFound={<h1>Not found</h1>} />;
  const router = createMemoryRouter(
    [
      { path: '/admin/*', element },
      { path: '*', element: null },
    ],
    { initialEntries: [`/admin/${path}`] },
  );
  render(<RouterProvider router={router} />);
  return { router, calls };
}

/** Waits for the element that a CSS selector names. In jsdom that is far quicker than a query by role. */
export function find(selector, index = 0) {
  return waitFor(() => {
    const element = document.querySelectorAll(selector)[index];
    if (!element) throw new Error(`Nothing matches ${selector}`);
    return element;
  });
}

export const input = (name, index?) => find(`[name="${name}"]`, index);
export const type = async (name, value, index?) =>
  fireEvent.change(await input(name, index), { target: { value } });
export const press = async (label) => fireEvent.click(await find(`[aria-label="${label}"]`));
export const click = async (text, root = document.body) =>
  fireEvent.click((await within(root).findAllByText(text)).at(-1));
export const shows = (text, root = document.body) => waitFor(() => expect(root.textContent).toMatch(text));

/** Types into a select, and takes the option with this text. */
export async function choose(name, option) {
  const select = await input(name);
  select.focus();
  fireEvent.change(select, { target: { value: option.slice(0, -1) } });
  fireEvent.click(await screen.findByText(option, { selector: '[role=option]' }));
}

export async function submit(formOf = 'name') {
  fireEvent.click((await input(formOf)).form.querySelector('[type=submit]'));
}

/** Types a day as `17/08/2026`, or a time as `14:30`, once its picker has loaded. */
export async function pick(name, text) {
  fireEvent.change(await find(`input[name="${name}"][aria-hidden]`), { target: { value: text } });
}

/** Opens a select among fixed values, and takes the option with this text. */
export async function select(combobox, option) {
  fireEvent.mouseDown(await combobox);
  fireEvent.click(await screen.findByText(option, { selector: '[role=option]' }));
}

export const hasValue = (name, value, index?) =>
  waitFor(async () => expect((await input(name, index)).value).toBe(value));
export const isGone = (selector) => waitFor(() => expect(document.querySelector(selector)).toBeNull());
export const textsOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
