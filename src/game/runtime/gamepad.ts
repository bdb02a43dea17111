import { PAD_AXES, PAD_BUTTONS } from './bindings.ts';
import { reportStick, type ReportControl } from './presses.ts';

/** Reports every connected gamepad. Browsers send no events for their buttons, so call it on each frame. */
export function readGamepads(report: ReportControl): void {
  for (const pad of connectedPads()) {
    if (!pad) continue;
    for (let i = 0; i < PAD_BUTTONS.length; i++) if (pad.buttons[i]?.pressed) report(PAD_BUTTONS[i], 1);
    reportStick(report, PAD_AXES, 0, pad.axes[0], pad.axes[1]);
    // On a pad that the browser does not know, the further axes may be triggers that rest at -1.
    if (pad.mapping === 'standard') reportStick(report, PAD_AXES, 4, pad.axes[2], pad.axes[3]);
  }
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Plain HTTP and some iframes have no gamepads.
    return [];
  }
}
