category: chat
examples: [lovely weather today, the weather is nice, what a sunny day]
decoder: {temperature: 0.8, seed: 1}
