category: thanks
examples:
  - gracias
  - muchas gracias
  - mil gracias
  - muchísimas gracias
  - se lo agradezco
  - muy amable
  - genial, gracias
  - perfecto, gracias
  - gracias por su ayuda
template: De nada.
