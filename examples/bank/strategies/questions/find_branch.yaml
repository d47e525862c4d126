category: find_branch
examples:
  - where is the nearest branch
  - where are you located
  - is there a branch near me
  - where can I find you
  - how do I get to your branch
  - branch location
template: Our branch is at 1 Market Square.
