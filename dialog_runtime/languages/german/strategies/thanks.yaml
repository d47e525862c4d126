category: thanks
examples:
  - danke
  - danke schön
  - vielen Dank
  - danke sehr
  - herzlichen Dank
  - besten Dank
  - super, danke
  - perfekt, vielen Dank
  - danke für die Hilfe
template: Gern geschehen.
