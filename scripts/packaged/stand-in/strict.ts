/** Any member that the stand-in does not model is an error, so no use of Electron goes untested in silence. */
export function strict<Api extends object>(name: string, api: Api): Api {
  return new Proxy(api, {
    get(target, key, receiver) {
      // `await` probes for `then`.
      if (typeof key === 'string' && key !== 'then' && !(key in target)) {
        throw new Error(`The stand-in for Electron has no ${name}.${key}.`);
      }
      return Reflect.get(target, key, receiver);
    },
  });
}

/** Electron's types are far wider than what is modelled; `strict` stands guard over the difference. */
export const widened = <Real extends object>(name: string, part: Partial<Real>): Real => strict(name, part) as Real;

export function demand(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Error(`Electron would refuse this: ${rule}.`);
}

export function preventable<Details extends object>(details: Details): Electron.Event<Details> {
  const event = {
    ...details,
    defaultPrevented: false,
    preventDefault: () => void Object.assign(event, { defaultPrevented: true }),
  };
  return event;
}
