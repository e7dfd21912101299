import { Button, Heading, Stack, Text } from "@chakra-ui/react";
import type { ReactElement } from "react";
import { isRouteErrorResponse, useRouteError } from "react-router";
import { deskPaths } from "#app/catalog/paths.ts";

const FAULT = {
  title: "This page could not be shown",
  advice: "The database may be busy. Go back, so that what you typed is kept, and try again.",
};

const NOT_FOUND = {
  title: "Not found",
  advice: "There is nothing at this address. If it was a lead, it has been deleted.",
};

function describe(error: unknown): typeof FAULT {
  if (!isRouteErrorResponse(error) || error.status >= 500) return FAULT;
  if (error.status === 404) return NOT_FOUND;
  const advice = error.status === 405 ? "This page takes no form." : String(error.data);
  return { title: "Nothing was changed", advice };
}

export function DeskError(): ReactElement {
  const { title, advice } = describe(useRouteError());
  return (
    <Stack gap="4" align="start">
      <Heading as="h1" size="3xl">
        {title}
      </Heading>
      <Text color="fg.muted">{advice}</Text>
      <Button asChild>
        <a href={deskPaths.leads}>Open the leads</a>
      </Button>
    </Stack>
  );
}
