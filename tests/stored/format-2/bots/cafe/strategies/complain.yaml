category: complain
examples: [I want to complain, this is terrible service, I have a complaint]
template: Shall we go on?
wait: true
next:
  agree: {control: resume}
  opening_hours: {control: abandon, template: Closed for complaints.}
