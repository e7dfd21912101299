import { Alert } from "@chakra-ui/react";
import type { ReactElement, ReactNode } from "react";

interface NoticeProps {
  status: "success" | "warning" | "error" | "info";
  title: string;
  children?: ReactNode;
}

export function Notice({ status, title, children }: NoticeProps): ReactElement {
  return (
    <Alert.Root status={status} size="lg" role={status === "error" ? "alert" : "status"}>
      <Alert.Indicator aria-hidden />
      <Alert.Content minW="0">
        <Alert.Title fontWeight="semibold">{title}</Alert.Title>
        {children && <Alert.Description display="block">{children}</Alert.Description>}
      </Alert.Content>
    </Alert.Root>
  );
}
