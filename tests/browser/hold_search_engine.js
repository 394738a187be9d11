// Starting engines is most of what the site's tests cost. A page's second engine, which is for hints and reviews,
// hears nothing until the test calls `releaseSearchEngine()`.
{
  let running = 0;
  const released = new Promise((resolve) => (window.releaseSearchEngine = resolve));
  window.Worker = class extends Worker {
    #isHeld = running++ > 0;

    postMessage(...message) {
      if (this.#isHeld) void released.then(() => super.postMessage(...message));
      else super.postMessage(...message);
    }

    terminate() {
      running--;
      super.terminate();
    }
  };
}
