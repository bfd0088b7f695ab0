# What only the static site says.
loading: Loading the card maker. You can start typing.
starting: Starting the card maker…
sample: A sample, until your preview is ready
working: Working on it…
cancel: Cancel
cancelled: That was cancelled. Your game is as it was.
crashed: The card maker stopped, perhaps for lack of memory, and has been started again. Your game is as it was. Try again, or use fewer or smaller photos.
offline: A part of the card maker could not be loaded. Check your connection, and reload the page. Your game is kept.
photo: This browser cannot read HEIC or AVIF photos like this one. Open it in your photo app, export it as JPEG, and add that file.
unsupported: This browser cannot run cardgen studio. Open this page in a current version of Chrome or Firefox.
unserved: "This page must be opened from a secure web address, which starts with https. Put its folder on a host that offers one."
