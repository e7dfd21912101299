// Makes a reload fetch the page, where it would have sent the form again.
history.replaceState(history.state, "");
