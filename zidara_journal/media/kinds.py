"""What a file is, by its name."""

from posixpath import splitext

# The widest that a page's text is set, in CSS pixels.
COLUMN = 704
SUFFIXES = {
    "image": ".png .apng .jpg .jpeg .jfif .jpe .webp .avif .heic .heif .gif .bmp .tif .tiff .svg",
    "audio": ".mp3 .ogg .oga .opus .wav .m4a .aac .flac .weba",
    "video": ".mp4 .m4v .mov .mkv .webm",
    "pdf": ".pdf",
}
# Kinds that a browser can't run. Nothing else is published, whatever links to it.
KINDS = {suffix: kind for kind, suffixes in SUFFIXES.items() for suffix in suffixes.split()}
TYPES = {
    **{f".{e}": f"text/{e}" for e in ("html", "css")},
    **{f".{e}": f"image/{e}" for e in ("png", "webp")},
    **{f".{e}": f"audio/{e}" for e in ("aac", "flac", "ogg", "wav")},
    **{f".{e}": f"video/{e}" for e in ("mp4", "webm")},
    **{f".{e}": f"font/{e}" for e in ("otf", "ttf", "woff", "woff2")},
    **{f".{e}": f"application/{e}" for e in ("json", "pdf", "xml")},
    **{".js": "text/javascript", ".txt": "text/plain", ".svg": "image/svg+xml"},
    **{".mp3": "audio/mpeg", ".m4a": "audio/mp4", ".weba": "audio/webm"},
    **{".oga": "audio/ogg", ".opus": "audio/ogg"},
    **{".m4v": "video/mp4", ".mov": "video/quicktime", ".mkv": "video/x-matroska"},
}
# What players read in place of a file's name.
LABELS = {"image": "Picture", "audio": "Sound", "video": "Video", "pdf": "PDF"}
# Kinds that browsers don't show, by what to save them as instead.
NOT_SHOWN = {
    "a PNG or a JPEG": ".psd .xcf .kra .ai .eps .jxl .jp2 .tga .ico .dng .cr2 .cr3 .nef .arw .svgz",
    "an MP3": ".wma .aif .aiff .mid .midi .amr .caf",
    "an MP4": ".avi .wmv .flv .mpg .mpeg .3gp .ogv .mts",
    "a PDF": ".doc .docx .odt .rtf .xls .xlsx .ods .ppt .pptx .odp .epub",
}


def suffix_of(file: str) -> str:
    return splitext(file)[1].lower()


def is_media(file: str) -> bool:
    return suffix_of(file) in KINDS


def label_for(file: str) -> str:
    return LABELS[KINDS[suffix_of(file)]]


def is_image(file: str) -> bool:
    return KINDS.get(suffix_of(file)) == "image"


def how_to_show(file: str) -> str:
    """The mend for a picture, a sound, a film or a document that we can't show. Otherwise blank."""
    forms = (form for form, suffixes in NOT_SHOWN.items() if suffix_of(file) in suffixes.split())
    return next((f"Save it as {form}." for form in forms), "")


def media_type(name: str) -> str:
    """Of a file in a site. The table is our own, since a computer's may say anything."""
    return TYPES.get(suffix_of(name), "application/octet-stream")
