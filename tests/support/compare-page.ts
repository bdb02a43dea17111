// Drives the compare view and the self-test.

const PATIENT = { timeout: 120_000 };

export const untilText = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    PATIENT,
    selector,
    text,
  );

export const press = (page, label) =>
  page.$$eval(
    'button',
    (buttons, label) => buttons.find((button) => button.textContent === label).click(),
    label,
  );

export async function openCompare(page, count = '0 pixels differ') {
  await page.keyboard.press('KeyL');
  await untilText(page, '#compare-count', count);
}

export async function selfTestReport(page) {
  await page.waitForSelector('#self-test[data-outcome]', { timeout: 170_000 });
  return page.$eval('#self-test textarea', (report) => report.value);
}

/**
 * Runs before the page's scripts: the driver gets shaders that take the wrong texel at pixel 70 of the middle row.
 * Those that match `spared` stay as they are.
 */
export function plantFault(spared) {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    const fault =
      'if (ivec2(gl_FragCoord.xy) == ivec2(70, u_height - 1 - u_height / 2)) pixelTexel = 0; int texel = fetchTexel(pixelTexel';
    const planted = source.replace('int texel = fetchTexel(pixelTexel', fault);
    shaderSource.call(this, shader, spared?.test(source) ? source : planted);
  };
}

/** Runs before the page's scripts: flips a low bit here and there, as fingerprinting protection does. */
export function addReadbackNoise() {
  const { readPixels } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.readPixels = function (...values) {
    readPixels.apply(this, values);
    for (let at = 400; at < values[6].length; at += 4 * 997) values[6][at] ^= 1;
  };
}
