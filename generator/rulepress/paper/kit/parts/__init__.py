"""The parts that sheets and rulebooks are built from. Each takes a formatter and a width, and gives boxes."""
