"""From a maze to paths, and from paths to SVG, PDF and PNG; and the maze file formats."""
