"""The measurements behind `slimeline bench`."""
