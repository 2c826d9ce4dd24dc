/** The `Tools` of a table top, with no stage. `failed` names the attempts that threw. */
export function plainTools(shuffle = (items) => [...items]) {
  const failed = new Set();
  const attempt = (what, action) => {
    try {
      return action();
    } catch {
      return void failed.add(what);
    }
  };
  return { failed, attempt, shuffle, isWritten: () => true };
}
