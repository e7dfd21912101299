import type { ReactElement } from "react";
import { Outlet } from "react-router";
import { DeskFrame } from "#app/features/desk/frame/desk-frame.tsx";

export default function Desk(): ReactElement {
  return (
    <DeskFrame>
      <Outlet />
    </DeskFrame>
  );
}
