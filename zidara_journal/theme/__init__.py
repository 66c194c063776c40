"""What the site and the handouts share: templates, colours, emblems and charts."""
