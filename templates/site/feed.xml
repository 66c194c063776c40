<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>{{ look.title }}</title>
<id>{{ look.url }}</id>
<link href="{{ look.url }}"/>
<link rel="self" href="{{ look.url }}feed.xml"/>
<author><name>{{ look.title }}</name></author>
<updated>{{ dated(latest.number if latest else 0) }}</updated>
{% for chapter, story in entries %}
<entry>
<title>{{ game.round|capitalize }} {{ chapter.number }}: {{ chapter.title }}</title>
<id>{{ look.url }}{{ chapter.url }}</id>
<link href="{{ look.url }}{{ chapter.url }}"/>
<updated>{{ dated(chapter.number) }}</updated>
<content type="html">{{ story }}</content>
</entry>
{% endfor %}
</feed>
