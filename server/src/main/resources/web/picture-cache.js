/**
 * Keeps pictures up to a number of pixels in all, and forgets the oldest beyond it.
 * @template {{width: number, height: number}} Picture
 */
export class PictureCache {
  /** @type {Map<number | string, Picture>} */
  #pictures = new Map();
  #pixels = 0;
  #maxPixels;

  /** @param {number} maxPixels */
  constructor(maxPixels) {
    this.#maxPixels = maxPixels;
  }

  get size() {
    return this.#pictures.size;
  }

  /** @param {number | string} key */
  get(key) {
    return this.#pictures.get(key);
  }

  /** @param {number | string} key */
  forget(key) {
    const picture = this.#pictures.get(key);
    if (picture) this.#pixels -= picture.width * picture.height;
    this.#pictures.delete(key);
  }

  /**
   * Adds a picture, or makes one that is there the newest.
   * @param {number | string} key
   * @param {Picture} picture
   */
  keep(key, picture) {
    this.forget(key);
    this.#pixels += picture.width * picture.height;
    this.#pictures.set(key, picture);
    for (const oldest of this.#pictures.keys()) {
      if (this.#pixels <= this.#maxPixels) break;
      this.forget(oldest);
    }
    return picture;
  }
}
