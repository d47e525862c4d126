category: thanks
examples:
  - merci
  - merci beaucoup
  - merci bien
  - mille mercis
  - je vous remercie
  - c'est gentil
  - super, merci
  - parfait, merci
  - merci pour votre aide
template: Je vous en prie.
