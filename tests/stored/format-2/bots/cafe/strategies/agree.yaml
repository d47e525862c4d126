category: agree
examples: ["yes", sure, yes please, of course]
control: fallback
