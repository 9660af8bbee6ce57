"""Hardware selection, model downloads and optimized linear layers, shared by the back ends."""
