"""How large a pack and its parts may be. docs/reference/packs.md states these."""

MB = 1_000_000

MOST_PICTURES = 2_500
MOST_FILES = 10_000  # of any kind, in a folder or a zip
LARGEST_PICTURE = 100 * MB
LARGEST_WEBP_OR_HEIC = 50 * MB  # or AVIF
LARGEST_SVG = 10 * MB

# Each aims at 500 MB in a worker, which benchmarks/picture_memory.py measures.
# What phones call 50, 64 and 200 megapixels are each a little more.
MOST_PIXELS = 65_000_000  # of a kind that has no limit of its own
MOST_JPEG_PIXELS = 210_000_000
MOST_FULL_COLOUR_JPEG_PIXELS = 40_000_000  # if it is progressive
MOST_DEEP_HEIC_PIXELS = 51_000_000
MOST_FULL_COLOUR_HEIC_PIXELS = 27_000_000
MOST_TRANSPARENT_HEIC_PIXELS = 20_000_000
MOST_WEBP_PIXELS = 20_000_000
MOST_AVIF_PIXELS = 25_000_000
MOST_TIFF_PIXELS = 40_000_000
MOST_DEEP_TIFF_PIXELS = 22_000_000  # or of one that has to be turned
MOST_TIFF_OR_AVIF_MEMORY = 600 * MB  # their tiles and frames can be larger than the header says
MOST_ANIMATED_PNG_PIXELS = 40_000_000
MOST_SVG_PIXELS = 25_000_000  # of all the pictures that are embedded in it
MOST_SVG_MEMORY = 450 * MB  # layers, filters and patterns can ask for any amount
LONGEST_SIDE = 65_535  # pixels; each row costs memory, however short it is

LONGEST_DECODE = 60  # seconds
LARGEST_TABLE = 2 * MB
LARGEST_UNPACKED_TABLE = 20 * MB
MOST_TABLE_MEMORY = 450 * MB
MOST_EXPORTED = 100_000  # pictures in an export, and as many words
LARGEST_EXPORT_TABLE = 20 * MB
LARGEST_UNPACKED_EXPORT_TABLE = 100 * MB
LARGEST_STICKER = MB // 2  # that an import keeps as it is
MOST_ROWS = 10_000
LONGEST_PATH = 250  # characters, as are the next
LONGEST_NAME = 60
MOST_CATEGORIES = 20  # of one picture
