import { ChakraProvider } from "@chakra-ui/react";
import createCache from "@emotion/cache";
import { CacheProvider, Global } from "@emotion/react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Stack } from "#app/ui/layout.ts";
import { Fonts } from "#app/ui/theme/fonts.tsx";
import { globalCss } from "#app/ui/theme/global-css.ts";
import { system } from "#app/ui/theme/system.ts";

const pageStyles: object = Object.fromEntries(
  Object.entries({ ...globalCss, body: { ...globalCss.body, p: 5 } }).map(([selector, style]) => [
    selector,
    system.css(style),
  ]),
);

/** The site's own styles, inside the frame that Sveltia gives a preview. */
export function SiteFrame({
  frame,
  children,
}: {
  frame: Document;
  children: ReactNode;
}): ReactElement {
  const [cache] = useState(() => createCache({ key: "preview", container: frame.head }));
  return (
    <CacheProvider value={cache}>
      <ChakraProvider value={system}>
        <Global styles={{ ...pageStyles }} />
        <Fonts />
        <Stack space="loose">{children}</Stack>
      </ChakraProvider>
    </CacheProvider>
  );
}
