<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>{{ look.title }}</title>
<id>{{ look.url }}</id>
<link href="{{ look.url }}"/>
<link rel="self" href="{{ look.url }}feed.xml"/>
<author><name>{{ look.title }}</name></author>
<updated>{{ updated.strftime("%Y-%m-%dT%H:%M:%SZ") }}</updated>
{% for episode, address, time, story in entries %}
<entry>
<title>{{ episode.full_title }}</title>
<id>{{ address }}</id>
<link href="{{ address }}"/>
<updated>{{ time.strftime("%Y-%m-%dT%H:%M:%SZ") }}</updated>
<content type="html">{{ story }}</content>
</entry>
{% endfor %}
</feed>
