category: start_over
examples:
  - start over
  - start again
  - restart
  - reset
  - begin again
  - let's start from the beginning
  - can we start from scratch
control: start_over
