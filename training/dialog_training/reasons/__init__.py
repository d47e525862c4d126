"""Why people made contact, and what agents asked them."""
