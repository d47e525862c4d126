"""The trained models, as the runtime loads and runs them."""
