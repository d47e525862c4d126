category: repair
examples: [is my repair finished, how is the repair going, status of repair TK-1234, has the workshop fixed it]
need: [ticket]
hook: repair_status
template: "Repair {{ ticket }} is {{ stage }}, {{ context.user }}."
