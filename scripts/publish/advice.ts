/** The two things that an owner with a phone can do about a failure that is not in her text. */
export const TRY_AGAIN = "open **Actions**, choose **Publish** and tap **Run workflow**";
export const PASS_ON = "send this page to whoever looks after the site";
