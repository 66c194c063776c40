"""The sizes past which we refuse. docs/limits.md lists them for users."""

FILE_BYTES = 2_000_000
YAML_DEPTH = 40
YAML_VALUES = 200_000
EMBED_DEPTH = 6
EMBEDS_PER_PAGE = 500
IMAGE_PIXELS = 100_000_000
COUNT = 1_000
NUMBER = 1_000_000
