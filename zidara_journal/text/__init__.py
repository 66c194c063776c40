"""Text as people type it: names, slugs, links, fences and YAML. It knows no campaign."""
