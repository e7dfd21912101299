import { startLocalServer } from "./local-server.ts";

export interface SentMail {
  to: string[];
  from: string;
  subject: string;
  text: string;
}

export const ALERT_SETTINGS = {
  LEAD_ALERT_TO: "owner@clinic.test, nurse@clinic.test",
  LEAD_ALERT_FROM: "website@clinic.test",
};

/** Stands in for Cloudflare's mail service. Give its `url` to `startSite` as `mailUrl`. */
export async function startMailServer() {
  const mail = {
    answer: "accept" as "accept" | "refuse" | "hang",
    tries: 0,
    sent: [] as SentMail[],
    subjects: () => mail.sent.map(({ subject }) => subject),
    reset: () => void Object.assign(mail, { answer: "accept", tries: 0, sent: [] }),
  };
  const server = await startLocalServer((body, response) => {
    mail.tries += 1;
    if (mail.answer === "refuse") response.writeHead(403).end("address not verified");
    if (mail.answer === "accept") response.end(String(mail.sent.push(JSON.parse(body))));
  });
  return Object.assign(mail, server);
}
