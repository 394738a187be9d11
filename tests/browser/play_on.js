// Plays the open table's game by clicking its controls, in any browser. Resolves to the number of decisions made:
// `most`, or fewer if the game ends first. Moves must show at once, with no confirming and no warnings.
async (most) => {
  const PATIENCE_MS = 30_000;
  const find = (selector) => document.querySelector(selector);
  const usable = (selector) => find(`${selector}:not([aria-disabled=true], :disabled, [inert] *)`);
  const seq = () => find('[data-seq]')?.dataset.seq;
  const isOver = () => find('a[href*="/replay"]');
  const pause = () => new Promise((resolve) => setTimeout(resolve, 15));

  async function until(holds) {
    for (const end = Date.now() + PATIENCE_MS; !holds(); await pause()) {
      if (Date.now() < end) continue;
      const says = [find('.status'), find('[data-prompt]'), find('[data-main]')].map((each) => each?.innerText);
      throw new Error(`Waited in vain for ${holds}. The page says: ${says.join(' | ')}`);
    }
  }

  async function click(control) {
    control?.click();
    await pause();
    return control;
  }

  async function placeGear() {
    const before = seq();
    await click(usable('[data-card]:not(.stuck, .leaving)'));
    await click(usable('[data-cell].lit:not(.special)'));
    return seq() !== before || find('[aria-busy=true]') || find('[data-cell].previewed');
  }

  async function dropExcess() {
    while (find('.overfull') && !usable('[data-main] button')) await click(find('[data-card][aria-pressed=false]'));
  }

  async function decide() {
    const before = seq();
    if (!find('[data-main]')) await click(usable('[data-move]') ?? usable('[data-confirm]'));
    else if (!(await placeGear())) {
      await dropExcess();
      await click(usable('[data-main] button'));
    }
    // Some moves ask a question first, and a click without a pointer only selects a square.
    await until(() => seq() !== before || void (usable('.tools .go') ?? usable('[data-confirm]'))?.click());
  }

  const isMyTurn = () => find('.turn.mine') && !find('[aria-busy=true]');
  for (let made = 0; ; made++) {
    await until(() => isOver() || isMyTurn());
    if (isOver() || made === most) return made;
    await decide();
  }
}
