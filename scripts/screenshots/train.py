"""Trains the network that names a cell's symbol: python train.py FILE, as train.sh runs it.

The file comes from training-data.ts. The result replaces src/screenshot/weights.json.
"""

import base64
import json
import sys
from pathlib import Path

import torch
from torch import nn

SIDE, SYMBOLS = 24, 14
# Filters, size and stride of each convolution. The last two see the whole cell.
SHAPES = [(16, 4, 2), (48, 3, 2), (64, 3, 1), (96, 3, 1), (SYMBOLS, 1, 1)]
EPOCHS, BATCH = 8, 256

torch.manual_seed(0)
torch.set_num_threads(1)
data = bytearray(Path(sys.argv[1]).read_bytes())
records = torch.frombuffer(data, dtype=torch.uint8).view(-1, 1 + SIDE * SIDE * 2)
checking, training = records[:10_000], records[10_000:]


def split(batch):
    return batch[:, 1:].view(-1, SIDE, SIDE, 2).permute(0, 3, 1, 2) / 255, batch[:, 0].long()


blocks, depth = [], 2
for filters, size, stride in SHAPES:
    blocks.append((nn.Conv2d(depth, filters, size, stride), nn.BatchNorm2d(filters)))
    depth = filters
steps = [step for block in blocks for step in (*block, nn.ReLU())][:-1]
network = nn.Sequential(*steps, nn.Flatten()).to(memory_format=torch.channels_last)

optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
batches = len(training) // BATCH
schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=EPOCHS * batches)
for epoch in range(EPOCHS):
    network.train()
    for chosen in torch.randperm(len(training))[: batches * BATCH].view(batches, BATCH):
        ink, symbols = split(training[chosen])
        # Thinner or bolder strokes.
        ink = ink ** torch.empty(BATCH, 1, 1, 1).uniform_(0.75, 1.35)
        optimizer.zero_grad()
        with torch.autocast("cpu", torch.bfloat16):
            loss = nn.functional.cross_entropy(network(ink), symbols)
        loss.backward()
        optimizer.step()
        schedule.step()
    network.eval()
    with torch.no_grad():
        ink, symbols = split(checking)
        wrong = (network(ink).argmax(1) != symbols).float().mean()
    print(f"Epoch {epoch + 1}: {100 * wrong:.2f} % of unseen cells wrong", flush=True)

layers = []
for (_, size, stride), block in zip(SHAPES, blocks):
    fused = nn.utils.fuse_conv_bn_eval(*block)
    # By row, column, input and filter: the order in which network.ts reads them.
    weights = fused.weight.detach().permute(2, 3, 1, 0).flatten()
    scale = weights.abs().max().item() / 127
    quantized = bytes(((weights / scale).round() + 128).int().tolist())
    biases = [round(bias, 4) for bias in fused.bias.tolist()]
    text = base64.b64encode(quantized).decode()
    layers.append(dict(size=size, stride=stride, scale=scale, biases=biases, weights=text))
target = Path(__file__).parents[2] / "src/screenshot/weights.json"
target.write_text(json.dumps(layers) + "\n")
