import { keyName } from '../game/runtime/control-names.ts';
import { element } from './dom.ts';

export const keyCap = (code: string): HTMLElement => element('kbd', {}, keyName(code));
