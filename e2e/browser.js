// Runs Chromium for an end-to-end test. Install it first: `.ci/install-browser`, or set CHROMIUM to a browser's path.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

/** @import { BrowserContextOptions, Page } from 'playwright-core' */
/** @typedef {{width: number, height: number}} Size */

const PATIENCE_MS = 30_000;

/** @param {Size} viewport */
export async function startBrowser(viewport) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  /** @type {string[]} */
  const errors = [];
  return {
    /** What pages have thrown or logged as errors. A test takes out those that it expects. */
    errors,
    /**
     * @param {string} url
     * @param {BrowserContextOptions} [options]
     */
    async open(url, options) {
      const page = await browser.newPage({ viewport, ...options });
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      await page.goto(url);
      return page;
    },
    /** Fails if an error is left. */
    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      assert.deepEqual(errors.splice(0), []);
    },
    close: () => browser.close(),
  };
}

/**
 * @template T
 * @param {() => T | Promise<T>} condition
 * @param {string | (() => string)} what
 */
export async function until(condition, what) {
  for (const deadlineMs = Date.now() + PATIENCE_MS; Date.now() < deadlineMs; await sleep(50)) {
    const result = await condition();
    if (result) return result;
  }
  assert.fail(`waited in vain until ${typeof what === 'function' ? what() : what}`);
}

/**
 * Waits until a visible element's text matches, and returns the match.
 * @param {Page} page
 * @param {string} selector
 * @param {RegExp} pattern
 */
export function shows(page, selector, pattern) {
  let text = '';
  return until(
    async () => pattern.exec((text = await page.locator(selector).filter({ visible: true }).first().innerText())),
    () => `${selector} shows ${pattern}; it shows ${text}`,
  );
}

/**
 * Brings a place to the middle of the screen, by the minimap.
 * @param {Page} page
 * @param {Size} map
 * @param {{x: number, y: number}} place
 */
export async function lookAt(page, map, { x, y }) {
  const box = await page.locator('#minimap').boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + (box.width * x) / map.width, box.y + (box.height * y) / map.height);
}
