// How the page's parts hear of each other.
//   edited    what is to be previewed has changed
//   changed   the user changed a game, rather than turned a page
//   replaced  another game, or an earlier state of this one, has taken the form's place
//   draw      the form should show the state
//   saving    the browser has stored something, or refused to

const events = new EventTarget();

export const on = (name, listener, options) => events.addEventListener(name, listener, options);
export const announce = (name) => events.dispatchEvent(new Event(name));
