const holder = globalThis as { rastroSingletons?: Map<string, unknown> };

/** One value per process, although `lib` is loaded twice: by Node and by Next's bundle. */
export function singleton<Value>(name: string, create: () => Value): Value {
  const values = (holder.rastroSingletons ??= new Map<string, unknown>());
  if (!values.has(name)) values.set(name, create());
  return values.get(name) as Value;
}
