"""Long lists in gzip and in zstd. The client stores nothing, so the rates are the daemon's."""
import os
import statistics

from rig import Daemon, curl, report

LISTS = ["/hanoi?n=20", "/hanoi?n=22&boards=false", "/pegs/games?empty=1"]
TURNS = 3


def download(url, encoding):
    """The bytes that were sent, and the seconds that they took."""
    size, seconds = curl(url, "-H", f"Accept-Encoding: {encoding}", "-o", os.devnull,
                         "-w", "%{size_download} %{time_total}").split()
    return int(size), float(seconds)


def sizes_and_seconds(url, encodings):
    """Takes turns among the encodings, so that a slow moment falls on all of them."""
    turns = [[download(url, encoding) for encoding in encodings] for _ in range(TURNS)]
    return [(runs[0][0], statistics.median(seconds for _, seconds in runs)) for runs in zip(*turns)]


def compression():
    with Daemon() as daemon:
        for target in LISTS:
            (plain, _), (gzip, gzip_seconds), (zstd, zstd_seconds) = sizes_and_seconds(
                daemon.url + target, ["identity", "gzip", "zstd"])
            report(f"{target}, zstd's rate", gzip_seconds / zstd_seconds, "x gzip", least=2,
                   beside=f"{plain / zstd_seconds / 1e6:.0f} MB/s of JSON; "
                          f"gzip {plain / gzip_seconds / 1e6:.0f}")
            report(f"{target}, zstd's size", zstd / gzip, "x gzip", most=1,
                   beside=f"{zstd / 1e6:.2f} MB of {plain / 1e6:.0f}; gzip {gzip / 1e6:.2f}")


GROUPS = [compression]
