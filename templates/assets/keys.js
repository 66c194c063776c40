// Makes the site one player's own, with the key from their link. With no key, it does nothing.
(() => {
const root = new URL("..", document.currentScript.src).href;
const DOOR = `${root}{{ door }}`;
// The address of the open page that has this script. The door has none.
const openPage = document.currentScript.dataset.page;

{% for part in ("open", "addresses", "pictures", "reader") %}
{% include "assets/keys/" ~ part ~ ".js" %}

{% endfor %}
})();
