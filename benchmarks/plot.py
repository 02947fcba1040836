"""Draw docs/speed.png from the tables beside the peers in docs/speed.md.

uv run --with matplotlib python benchmarks/plot.py
"""

import re
from pathlib import Path

from matplotlib import pyplot, ticker

DOCS = Path(__file__).resolve().parent.parent / "docs"
ROW = re.compile(r"^\| (.+?) \|.* \*\*([\d.]+)x\*\* \| ([\d.]+)x", re.MULTILINE)
MET, MISSED = "#3d6fd6", "#d6803d"

rows = [
    (label.replace("`", ""), float(ratio), float(target))
    for label, ratio, target in ROW.findall((DOCS / "speed.md").read_text("utf-8"))
    if float(target) > 1
]
labels, ratios, targets = zip(*rows, strict=True)
figure, axes = pyplot.subplots(figsize=(9, 0.33 * len(rows) + 1), layout="constrained")
colours = [MET if ratio >= target else MISSED for _, ratio, target in rows]
axes.barh(labels, [ratio - 1 for ratio in ratios], left=1, height=0.62, color=colours)
axes.scatter(targets, labels, marker="|", s=260, color="black", zorder=3)
for label, ratio, target in rows:
    axes.text(max(ratio, target) * 1.04, label, f"{ratio:g}x", va="center")
axes.set(xscale="log", xlim=(1, max(ratios) * 1.4), xlabel="Times as fast as the best peer; a stroke is the target")
axes.set_xticks([1, 2, 5, 10, 20], ["1x", "2x", "5x", "10x", "20x"])
axes.xaxis.set_minor_locator(ticker.NullLocator())
axes.spines[["top", "right"]].set_visible(False)
axes.tick_params(left=False)
axes.invert_yaxis()
figure.savefig(DOCS / "speed.png", dpi=130, metadata={"Software": None})
