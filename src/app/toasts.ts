import type { Severity } from '../game/runtime/game.ts';
import { byId, element } from './dom.ts';

const SECONDS = { info: 6, warning: 15 };
const MAX_TOASTS = 4;
const MAX_WARNINGS = 8;

/** `until` takes it away early, once it is no longer so. */
export function toast(text: string, severity: Severity = 'info', until?: AbortSignal): void {
  const list = byId('toasts');
  for (const old of list.querySelectorAll('.toast')) if (old.firstChild?.textContent === text) old.remove();
  const shown = list.querySelectorAll('.toast');
  if (shown.length === MAX_TOASTS) (list.querySelector('.info') ?? shown[0]).remove();

  const dismiss = (): void => item.remove();
  const item = element(
    'div',
    { className: `toast panel ${severity}`, role: severity === 'error' ? 'alert' : null },
    element('p', {}, text),
    element('button', { ariaLabel: 'Dismiss', onclick: dismiss }, '×'),
  );
  list.append(item);
  list.scrollTop = list.scrollHeight;
  until?.addEventListener('abort', dismiss);
  if (severity !== 'error') setTimeout(dismiss, SECONDS[severity] * 1000);
}

export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error), 'error');
}

export function toastWarnings(warnings: readonly string[]): void {
  const lines = warnings.slice(0, MAX_WARNINGS);
  if (warnings.length > MAX_WARNINGS) lines.push(`… and ${warnings.length - MAX_WARNINGS} more`);
  if (lines.length > 0) toast(lines.join('\n'), 'warning');
}

/** Clears the errors and warnings, once a new level has made them stale. */
export function dismissProblems(): void {
  for (const item of byId('toasts').querySelectorAll('.error, .warning')) item.remove();
}
