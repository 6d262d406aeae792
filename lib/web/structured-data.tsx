import type { ReactNode } from 'react';
import type { Thing, WithContext } from 'schema-dts';

/** JSON-LD, for search engines. */
export function StructuredData<Data extends Thing>({
  data,
}: {
  data: WithContext<Data>;
}): ReactNode {
  // Unescaped, a `</script>` in someone's text would end the element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
