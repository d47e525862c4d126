"""A pretrained Transformer as the category encoder, or as its teacher."""
