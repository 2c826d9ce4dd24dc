/**
 * The base class of every refusal in this kata, so that one `instanceof` recognises them all.
 *
 * @step 1
 */
export class BoardError extends Error {
  /**
   * Makes an error whose `name` is the name of its own class, also when that is a subclass.
   *
   * @param message What was wrong, and with which value.
   */
  constructor(message: string) {
    super(message);
    this.name = new.target.name;
  }
}
