"""Reading Rasa projects, and making bots of them."""
