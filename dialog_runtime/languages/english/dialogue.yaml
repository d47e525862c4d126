# What the bot says and recognises by itself in English. docs/languages.md explains the keys.

phrases:
  fallback: Sorry, I didn't understand that. Could you put it another way?
  not_wired: Sorry, I can't help with that yet.
  error: Sorry, something went wrong on my side. Please try again.
  unknown: Sorry, something went wrong, and I can't tell whether that went through. It is safe to try again.
  missing: Sorry, I don't have that information.
  ask: What should I put down for {slot}?
  empty: Sorry, I found nothing that matches.
  no_more: That's all I found.
  too_many: There are more, but I can't list them all. Could you narrow it down?
  no_search: What would you like me to look for?
  be_definite: Sorry, I need a definite answer for that.
  noted: All right.
  changed: I've changed {slot} to {value}.
  yes_or_no: Please answer yes or no.
  declined: All right, I won't.
  cancelled: All right, I won't go ahead with that.
  left_alone: All right, I'll leave things as they are.
  nothing_to_cancel: There is nothing under way for me to stop.
  started_over: All right, let's start again.
  not_an_answer: Sorry, I didn't catch that.
  gave_up: Sorry, I'm not following, so let's leave that for now.
  found: I found {row}.
  done: That is done.
  resuming: Now, back to your other request.
  dropped: I haven't gone ahead with your earlier request.
  withdrawn: All right, not {value}.
  rest_dropped: All right. What I have already done stands.
  unknown_stands: All right, I won't try again. I can't tell whether the earlier try went through.
  too_many_requests: That is more than I can keep track of, so please ask me again for what I leave out.
  missed_request: Sorry, there is a part of that which I can't help with.
  did_you_mean: Did you mean {options}?
  which: "Which one: {options}?"
  either: "{first} or {last}"
  for_line: "For the {item}:"
  whole_count: Sorry, the count has to be a whole number.
  invalid: Sorry, I can't use that.
  too_many_tries: Sorry, that was too many tries, so I can't go on with this.
  no_way_back: There is no earlier question to go back to.
  stands: Sorry, I can't change or cancel that here, so it stands as it is.
  nothing_finished: Sorry, I have nothing from this conversation to change or cancel.
  what_to_change: What would you like to change?
  skip: Skip
  yes: Yes
  no: No
date_format: "{weekday} {day} {month_name}"
date_format_with_year: "{weekday} {day} {month_name} {year}"

# Whole messages
please: please, thanks, thank you, oh, then
polite: sorry, actually, just, well, let's, lets, can you, could you, can we, could we
yes: yes, yeah, yep, yup, sure, okay, ok, correct, confirm, go ahead
after_yes: /(?! not|n't)/
no: no, nope, none, nah, not really
after_no: /(?! idea| problem| know| worries)/
cancel: |
  /(?:(?:no|nope|nah)\W+)?(?:(?:cancel|stop|forget|scrap|abort)(?: it| that| this| about it)?|never ?mind|nvm|quit
  |do(?:n['’]?t| not) (?:bother|do (?:it|that|this)))/
back: |
  /(?:go |step )?back(?: up| a step| one)?|previous(?: question| step)?|undo(?: that)?/
skip: |
  /(?:can i |i want to )?(?:skip(?: it| that| this)?(?: one| question| step)?|pass|leave (?:it|that) (?:blank|empty|out))
  |(?:i['’]?d )?(?:rather|prefer) not(?: to)?(?: say)?/
start_over: start over, start again, start afresh, restart, begin again
repeat: |
  /(?:repeat|say) (?:that|it)(?: again)?|repeat|come again|pardon|what/
indifference: |
  /nothing(?: special| else| in particular)?|no preference|(?:i )?don['’]?t (?:care|mind)|n/a/

# Requests
another: |
  /\b(?:another|next|different|other) (?:one|ones|options?|choices?|places?|suggestions?)\b
  |\b(?:somewhere else|any others|what else (?:is there|do you have|have you got))\b
  |\A\W*(?:another|next|something else|anything else|what else)(?:\W+please)?\W*\Z/
forbidding: |
  /\W*+(?:(?:no\b|wait\b|{please}|{polite})\W*+){0,3}
  (?:(?:(?:i|we|you) )?(?:don['’]?t|do not|never)(?: (?:want|need|have|wish)(?: you)?(?: to)?)?
  |no need (?:to|for)|(?:i|we)(?:['’]d| would) rather not|(?<=s )not)
  (?: (?:make|a|an|the|any))* (?!forget)(\w++)(?!.*\b(?:but|instead|rather|make it)\b)/
condition: but, except, instead, however, though, although, unless, if, provided, as long as, first, before, wait,
  hold on, actually
objection: |
  /\b(?:no(?! problem| worries)|nope|nah|not|cannot|\w+n['’]t|(?:ca|do|wo|is|did|does)nt
  |wrong|incorrect|change|different|another|other)\b/
inquiry: |
  /(?:\A|[.,!?] )\W{0,9}+(?:(?:and|so|but|also) )?
  (?:(?:what|how)(?! about| if)s?|wheres?|when|which|who|why|is|are|does|do they|will (?:it|there))\b
  (?!.*\b(?:possible|ok|okay)\b)/
indirect_question: /\b(?:(?:know|out|tell me|check|see|ask|wonder\w*) if|whether)\b/
answer_and_more: |
  /\W*+(?:{yes}|{no})(?: please| thanks)?(?P<joint>,(?! (?:and|also|plus)\b) )/
joint: |
  /(?P<joint>(?:(?<=[.!?;])\s+|\n|,? (?=and |as well as |oh,? and )|, (?=also|plus|then )| (?=plus (?!\d)|{also}[,:]))
  (?:(?:oh\b|and\b|plus\b|then\b|as well as\b|{also})[,:]?\s*){0,3})/
conjunction: and, plus, as well as, then
also: /\b(?:also|oh,? and|(?:one more|another) (?:thing|question)|additionally|in addition|secondly|by the way|btw)\b/
self_correction: no, sorry, oops, wait, actually, instead, rather, i mean, i meant, make it, make that, should be,
  correction
both: both, all of them, all three, them all, each
instead: instead, rather, never mind, nevermind, forget it, forget that
disowning: |
  /\W*+(?:(?:no|oh|{polite})\W+){0,2}(?:{cancel}|(?:(?:(?:it|that)['’]?s )?not (?:an?|the|about|for)|(?:i )?do(?:n['’]?t| not) (?:want|need))
  \s(?P<subject>\w+(?: \w+){0,3}?))(?:[,.!]\s*(?=\w)| (?=i |just |but ))/

# Finished tasks
correction: |
  /\b(?:(?<!not )(?<!n['’]t )(?<!\bcant )(?<!\bwont )(?:make|change|move|switch|push|bring|shift) (?:it|that|them)
  |instead|actually|meant(?! to)|should be)\b/
amending: change, move, switch, amend, modify, update, alter, reschedule, postpone, rearrange
undoing: cancel*, call off, call it off, call that off, undo, scrap, delete, reverse, revoke
repetition: another, other, again, second, one more, as well
one_more: /\b(?:also|as well|another|one more|a second)\b|\btoo\W*(?:please\W*)?\Z/

# Lists and orders
list_gap: /[\s,&]*(?:(?:and|plus|also|as well as) ){0,2}(?:(?:order|number|no\.|the) ){0,2}#?/
line_break: /(?P<article>\b(?:an?|another|the)\b)|\b(?:and|plus)\b|[,.;]/
addition: /\b(?:add|another|also|too|more|plus|as well|extra one)\b|\A\W*(?:oh,? |yes,? )?and\b/
replacement: make it, make that, change it, change that, instead, just, only, i meant
swap: /\b(?:change|swap|switch|replace|exchange)\b.*\b(?:to|for|with|by)\b|\bmake the\b/
removal: remove, drop, cancel, delete, lose, skip, forget, scratch, hold, take off, take out, take away, leave off,
  leave out
removal_end: add, but, keep, give, get, want, have, make, from, on, in
removal_after: off, out

# Words that give a message no subject
filler: a, about, actually, all, also, am, an, and, any, are, as, at, be, but, by, can, could, d, do, does, for, from,
  get, give, go, have, i, if, in, is, it, its, just, ll, like, m, me, my, of, on, one, or, please, re, s, should, so,
  some, t, that, the, their, them, then, there, they, this, to, us, ve, was, we, will, with, would, you, your
light_words: after, again, ah, around, before, best, better, change, changed, day, fine, good, great, hello, hey, hi,
  how, hmm, instead, let, lets, make, many, maybe, mean, meant, mind, move, need, next, no, nope, not, now, oh, ok, okay,
  only, oops, perhaps, prefer, rather, right, said, say, sorry, sounds, sure, thank, thanks, too, try, um, wait, want,
  well, works, yeah, yep, yes, anything, except, other, than, don, dont, care
