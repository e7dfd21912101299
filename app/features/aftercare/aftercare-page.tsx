import { Phone } from "lucide-react";
import type { ReactElement } from "react";
import { clinic } from "#app/catalog/clinic.ts";
import { GENERAL_SIGNS } from "#app/catalog/general-signs.ts";
import { aftercarePath } from "#app/catalog/paths.ts";
import type { Service } from "#app/catalog/schemas/service.ts";
import { CallLink } from "#app/site/contact-links.tsx";
import { smsBody } from "#app/site/contact-urls.ts";
import { absoluteUrl } from "#app/site/meta.ts";
import { Page } from "#app/site/page.tsx";
import { PrintButton } from "#app/site/print-button.tsx";
import { ReviewedBy } from "#app/site/reviewed-by.tsx";
import { WarningNotices } from "#app/site/warning-notices.tsx";
import { Actions, ButtonLink } from "#app/ui/button.ts";
import { Stack } from "#app/ui/layout.ts";
import { BulletList } from "#app/ui/lists.tsx";
import { styled } from "#app/ui/styled.ts";
import { Eyebrow, Subheading, Text } from "#app/ui/text.ts";

/** Every size is in rem, so the root's size fits the whole page to the paper. */
const PRINT_RULES = "@page{margin:0.6in}@media print{html{font-size:10pt;background:none}}";

const Sheet = styled("article", {
  base: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: 8,
    maxWidth: "44rem",
    mx: "auto",
    px: "gutter",
    pt: "block",
    pb: "section",
    "& h1": { textStyle: "title" },
    "& > footer": { pt: 6, borderTop: "rule", borderColor: "line" },
    _print: {
      maxWidth: "none",
      gap: 5,
      p: "0",
      "& h1": { fontSize: "2.2rem" },
      "& :is(p, ul)": { maxWidth: "none" },
      "& [data-screen-only]": { display: "none" },
    },
  },
});

const Numbers = styled("div", {
  base: { display: "grid", gridTemplateColumns: "2fr 3fr", gap: 2, "& a": { px: 2 } },
});

export function AftercarePage({ service }: { service: Service }): ReactElement {
  const { slug, name, path, after, sideEffects, warningSigns = GENERAL_SIGNS } = service;
  const address = absoluteUrl(aftercarePath(slug));
  return (
    <Page textMessage={`Hi, I have a question after my ${name} visit.`}>
      <style>{PRINT_RULES}</style>
      <Sheet>
        <Stack as="header" space="tight">
          <Eyebrow>{clinic.name}</Eyebrow>
          <h1>{name} Aftercare</h1>
        </Stack>

        <Stack as="section" aria-label="Warning signs">
          <WarningNotices {...warningSigns} />
          <Numbers data-screen-only>
            <ButtonLink href="tel:911" look="danger" size="small">
              <Phone />
              Call 911
            </ButtonLink>
            <CallLink size="small">Call the Clinic</CallLink>
          </Numbers>
          <Text size="small" strong>
            Our number is <b>{clinic.phone}</b>. If you cannot reach us, see your doctor or go to
            urgent care. Do not wait for a reply to a text.
          </Text>
        </Stack>

        <Stack as="section">
          <Subheading>What to do now</Subheading>
          {after.length > 0 ? (
            <>
              <BulletList items={after} marker="tick" />
              <Text size="small">
                If you were given instructions at your visit, those come first.
              </Text>
            </>
          ) : (
            <Text strong>Follow the instructions from your visit. If you have none, call us.</Text>
          )}
        </Stack>

        {sideEffects && (
          <Stack as="section">
            <Subheading>Side effects</Subheading>
            <Text strong>{sideEffects}</Text>
          </Stack>
        )}

        <Stack as="footer">
          <Actions data-screen-only>
            {/* No number, so that the phone asks whom to send it to. */}
            <ButtonLink
              look="outline"
              size="small"
              href={`sms:?body=${smsBody(`Your aftercare from ${clinic.name}: ${address}`)}`}
            >
              Text This Page
            </ButtonLink>
            <PrintButton look="outline" size="small">
              Print
            </PrintButton>
          </Actions>
          <ReviewedBy review={service.review} />
          <Text size="fine">
            This page is at {address.replace("https://", "")}.{" "}
            <a href={path} data-screen-only>
              More about {name}
            </a>
          </Text>
        </Stack>
      </Sheet>
    </Page>
  );
}
