"""The pymunk space, in which bodies collide."""
