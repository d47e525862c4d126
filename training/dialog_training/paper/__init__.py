"""The model of Murata and Sakai as published, and its plain Transformer baseline."""
