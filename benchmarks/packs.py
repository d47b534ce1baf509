"""How long `parlour pack add` takes for phone photos, and in how much memory.

Usage: python -m benchmarks.packs [--photos 200 2000] [--format jpeg|heic] [--zip]
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import numpy as np
import psutil
from PIL import Image
from pillow_heif import register_heif_opener

SIZE = (4032, 3024)
KINDS = 4  # of photo; the rest are links to these, and each link is decoded afresh
GRAIN = {8: 40, 40: 25, 200: 14, 1000: 9, 4032: 3}  # contrast at each number of cells across
# A phone cuts a HEIC into tiles of 512 pixels.
SAVED = {
    "jpeg": {"quality": 92},
    "heic": {"quality": 50, "tile_size": 512, "enc_params": {"preset": "ultrafast"}},
}
SAMPLE_SECONDS = 0.02
COMMAND = [sys.executable, "-c", "from parlour.cli import main; main()", "pack", "add"]


def photo(seed):
    """Detail at every scale, so that it is as hard to compress as a real one."""
    luck, pixels = np.random.default_rng(seed), np.full((SIZE[1], SIZE[0], 3), 128, np.int16)
    for across, contrast in GRAIN.items():
        cells = luck.normal(128, contrast, (across * 3 // 4, across, 3)).clip(0, 255)
        layer = Image.fromarray(cells.astype(np.uint8)).resize(SIZE, Image.Resampling.BICUBIC)
        pixels += np.asarray(layer, np.int16) - 128
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def make_pack(folder, originals, count, zipped):
    names = [f"photo {n}{originals[0].suffix}" for n in range(count)]
    pairs = [(originals[n % KINDS], name) for n, name in enumerate(names)]
    if zipped:
        with ZipFile(folder.with_suffix(".zip"), "w") as archive:
            for original, name in pairs:
                archive.write(original, name)
        return folder.with_suffix(".zip")
    folder.mkdir()
    for original, name in pairs:
        os.link(original, folder / name)
    return folder


def measure(pack, data):
    """Seconds on the clock, seconds of CPU and the peak of resident memory, over all processes."""
    began, peak, cpu = time.perf_counter(), 0, {}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = psutil.Popen([*COMMAND, pack, "--data", data], **quiet)
    family, samples = [], 0
    while command.poll() is None:
        with suppress(psutil.Error):
            if samples % 10 == 0:  # listing them is the costly part
                family = [command, *command.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
            cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
        samples += 1
        time.sleep(SAMPLE_SECONDS)
    assert command.returncode == 0, "the pack was not added"
    return time.perf_counter() - began, sum(cpu.values()), peak


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, nargs="+", default=[200, 2000])
    parser.add_argument("--format", choices=SAVED, default="jpeg")
    parser.add_argument("--zip", action="store_true")
    asked = parser.parse_args()
    register_heif_opener()
    with TemporaryDirectory() as scratch:
        originals = [Path(scratch, f"{seed}.{asked.format}") for seed in range(KINDS)]
        for seed, path in enumerate(originals):
            photo(seed).save(path, **SAVED[asked.format])
        print(f"12-megapixel {asked.format}, {originals[0].stat().st_size / 1e6:.1f} MB each")
        print("| Photos | Wall, s | CPU, s | Peak memory, MB | Stored, MB |\n|---|---|---|---|---|")
        for count in asked.photos:
            pack = make_pack(Path(scratch, f"pack-{count}"), originals, count, asked.zip)
            data = Path(scratch, f"data-{count}")
            wall, cpu, peak = measure(pack, data)
            stored = sum(file.stat().st_size for file in data.iterdir())
            row = f"{count:,} | {wall:.1f} | {cpu:.1f} | {peak / 1e6:.0f} | {stored / 1e6:.0f}"
            print(f"| {row} |", flush=True)


if __name__ == "__main__":
    main()
