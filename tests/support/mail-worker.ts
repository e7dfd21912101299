/** Takes the place of the `EMAIL` binding, and hands each message to the test's mail server. */
export default {
  async send(mail: object, { MAIL_URL }: { MAIL_URL: string }) {
    const response = await fetch(MAIL_URL, { method: "POST", body: JSON.stringify(mail) });
    const answer = await response.text();
    if (!response.ok) throw new Error(answer);
    return { messageId: answer };
  },
};
