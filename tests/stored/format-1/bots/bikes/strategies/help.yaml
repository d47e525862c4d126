category: help
examples: [help, what can you do, show me the menu, what are my options]
run: menu
