import { Button, Field, Flex, Heading, Input, Stack, Text } from "@chakra-ui/react";
import type { ReactElement } from "react";
import { deskPaths } from "#app/catalog/paths.ts";
import { plural } from "#app/ui/plural.ts";
import { BackLink } from "../parts/links.tsx";
import { Nothing } from "../parts/nothing.tsx";
import { Notice } from "../parts/notice.tsx";
import { LOCAL_DIGITS } from "../phone.ts";
import { type Erasure, MAX_CONTACT_LENGTH } from "./erase-page.server.ts";
import { RecordsForm } from "./records-form.tsx";

function FindForm({ person }: Erasure): ReactElement {
  const input = { maxLength: MAX_CONTACT_LENGTH, autoComplete: "off" };
  return (
    <Flex asChild direction={{ base: "column", md: "row" }} align={{ md: "end" }} gap="3">
      <form action={deskPaths.erase}>
        <Field.Root>
          <Field.Label>Email</Field.Label>
          <Input {...input} name="email" inputMode="email" defaultValue={person.email} />
        </Field.Root>
        <Field.Root>
          <Field.Label>Phone</Field.Label>
          <Input {...input} name="phone" type="tel" defaultValue={person.phone} />
        </Field.Root>
        <Button type="submit" variant="outline">
          Find their records
        </Button>
      </form>
    </Flex>
  );
}

export function ErasePage({
  deleted,
  ...erasure
}: Erasure & { deleted: number | undefined }): ReactElement {
  const { records, isPhoneTooShort } = erasure;
  return (
    <Stack gap="4">
      <BackLink href={deskPaths.leads}>Leads</BackLink>
      {deleted !== undefined && (
        <Notice
          status={deleted > 0 ? "success" : "warning"}
          title={deleted > 0 ? `Deleted ${plural(deleted, "lead")}` : "Nothing was deleted"}
        />
      )}
      <Heading as="h1" size={{ base: "3xl", md: "4xl" }}>
        Delete a person’s records
      </Heading>
      <Text color="fg.muted">Give either detail or both. You see what matches before it goes.</Text>
      <FindForm {...erasure} />
      {isPhoneTooShort && (
        <Notice status="error" title={`A phone number needs ${LOCAL_DIGITS} digits or more`} />
      )}
      {records &&
        (records.own.length > 0 ? (
          <RecordsForm {...records} />
        ) : (
          <Nothing title="No records">The site holds no lead with these details.</Nothing>
        ))}
    </Stack>
  );
}
