category: another
examples: [another one, show me the next, do you have a different one, any others]
control: another
