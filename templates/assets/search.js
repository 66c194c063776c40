// Search as you type. site.js loads this when the search box is first opened.
(() => {
{% for part in ("pieces", "words", "names", "text", "results", "box") %}
{% include "assets/search/" ~ part ~ ".js" %}

{% endfor %}
})();
