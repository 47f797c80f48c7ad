"""Boards and mats: what lies where on one, its face, and its pages."""
