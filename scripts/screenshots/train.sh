#!/usr/bin/env bash
# Makes src/screenshot/weights.json from drawn cells: scripts/screenshots/train.sh FOLDER
# It needs Debian and a `python` with PyTorch. Fonts and cells are kept in FOLDER.
set -euo pipefail
work=$(realpath "$1")
cd "$(dirname "$0")/../.."

FONTS=(b612 cabin cantarell clear-sans comfortaa comic-neue crosextra-carlito dosis dotgothic16
  firacode go hack inter jura karla lato league-spartan manrope noto-color-emoji open-sans oxygen
  paratype play quicksand roboto-slab roboto-unhinted sora spleen texgyre tuffy)
mkdir -p "$work/fonts"
for font in "${FONTS[@]}"; do
  [ -d "$work/fonts/$font" ] && continue
  (cd "$work" && apt-get download "fonts-$font" && dpkg -x "fonts-${font}_"*.deb "fonts/$font")
done

npx tsx scripts/screenshots/training-data.ts "$work/fonts" "$work/cells"
python scripts/screenshots/train.py "$work/cells"
