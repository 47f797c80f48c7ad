"""The parts that sheets and rulebooks are built from. Each takes a pen and a width, and gives boxes."""
