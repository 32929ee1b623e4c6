/** One value for the whole process. Next bundles each route apart, so a module's variable would exist many times. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const values = globalThis as Record<symbol, Value | undefined>;
  return (values[Symbol.for(`skillbento.${name}`)] ??= create());
}
