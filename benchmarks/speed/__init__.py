"""How fast dialog-runtime trains, starts and answers."""
