category: opening_times
replaces: [open_when_late, open_when_late_what]
template: We open at eight.
