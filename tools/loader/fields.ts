import inspector from 'node:inspector';

const SLOT = '__boardworkFields';

/** An object's own fields by name. Only a debugger can read `#private` ones, so this asks as one. */
export function fieldsOf(object: object): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const [name, field] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
    if ('value' in field) fields.set(name, field.value);
  }
  const session = new inspector.Session();
  session.connect();
  // The session is on this thread, so each answer comes before `post` returns.
  const ask = (method: string, params: object): ReturnType<typeof JSON.parse> => {
    let answer;
    session.post(method, params, (_, result) => (answer = result));
    return answer;
  };
  const slot = { object, values: [] };
  Reflect.set(globalThis, SLOT, slot);
  try {
    const { objectId } = ask('Runtime.evaluate', { expression: `${SLOT}.object` }).result;
    const found = ask('Runtime.getProperties', { objectId, ownProperties: true });
    const all: { name: string; value?: object }[] = found.privateProperties ?? [];
    const hidden = all.filter(({ value }) => value);
    ask('Runtime.callFunctionOn', {
      objectId,
      functionDeclaration: `(...values) => { ${SLOT}.values = values; }`,
      arguments: hidden.map(({ value }) => value),
    });
    hidden.forEach(({ name }, index) => fields.set(name, slot.values[index]));
    return fields;
  } finally {
    Reflect.deleteProperty(globalThis, SLOT);
    session.disconnect();
  }
}
