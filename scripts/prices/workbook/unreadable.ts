/** Why a workbook cannot be read, worded for the person who saved it. */
export class Unreadable extends Error {}

export const DAMAGED =
  "This workbook is damaged, or was only partly downloaded. Open it in Excel, choose File > Save As and use the new file.";
