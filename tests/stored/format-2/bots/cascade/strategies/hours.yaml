category: hours
examples: [when are you open, what time do you close, opening hours please, are you open on sunday]
template: About hours.
