category: opening_hours
examples: [when are you open, what are your opening hours, what time do you close]
template: We are open from eight to six.
