import { byId } from '../dom.js';

/** @param {HTMLCanvasElement} field */
export function screenOf(field) {
  return { width: Math.max(field.clientWidth, 1), height: Math.max(field.clientHeight, 1) };
}

/** @param {boolean} turns */
export function wirePage(turns) {
  const page = byId('battle');
  page.classList.add(turns ? 'turns' : 'realtime');
  page.addEventListener('contextmenu', (event) => event.preventDefault());
  // A button that kept the focus after a click would take Enter, Space and Tab from the game.
  page.addEventListener(
    'mousedown',
    (event) => event.target instanceof Element && event.target.closest('button') && event.preventDefault(),
  );
  for (const panel of ['perf', 'cull', 'help', 'chat']) {
    const button = byId(`toggle-${panel}`);
    button.onclick = () => {
      byId(panel).hidden = !byId(panel).hidden;
      button.ariaPressed = String(!byId(panel).hidden);
      byId(panel).querySelector('input')?.[byId(panel).hidden ? 'blur' : 'focus']();
    };
  }
}
